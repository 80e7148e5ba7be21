// These edit an SVG as text: a parsed document would be under the page's policy, which forbids its styles.

/** Gives the root a namespace, and a size if it has only a viewBox, for which a browser makes one up. */
function completeRoot(tag: string): string {
  const attribute = (name: string): string => new RegExp(`\\s${name}\\s*=\\s*["']([^"']*)`).exec(tag)?.[1].trim() ?? "";
  const [, , width, height] = attribute("viewBox").split(/[\s,]+/);
  const named = attribute("xmlns") ? tag : tag.replace("<svg", '$& xmlns="http://www.w3.org/2000/svg"');
  // Given one side, a browser finds the other.
  if (!height || ["width", "height"].some((side) => /^[\d.]+[^%]*$/.test(attribute(side)))) return named;
  return named
    .replace(/\s(width|height)\s*=\s*["'][^"']*./g, "")
    .replace("<svg", `$& width="${width}" height="${height}"`);
}

const hairline = "fill:none!important;stroke-width:1px!important;vector-effect:non-scaling-stroke!important";

/** A faint line is still a wall, so where strokes may be thinner than a pixel, each is drawn again a pixel wide. */
function widenHairlines(text: string): string {
  if (!/stroke-width\s*[=:][\s"']*0?\.0*[1-9]/.test(text)) return text;
  return text
    .replace(
      /<(path|line|polyline|polygon|rect|circle|ellipse)\s[^<>]*(\/>|><\/\1>)/g,
      '$&<g class="maze-hairline">$&</g>',
    )
    .replace(/<svg\s[^<>]*>/, `$&<style>.maze-hairline>*{${hairline}}</style>`);
}

/** Returns an SVG that the browser draws as the command line does, in cmd/internal/svgimage. */
export function preparedSVG(text: string, isMaze: boolean): Blob {
  const complete = text.replace(/<svg[^<>]*>/, completeRoot);
  return new Blob([isMaze ? widenHairlines(complete) : complete], { type: "image/svg+xml" });
}
