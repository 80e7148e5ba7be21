import type { Engine } from "../engine/engine.js";
import { h } from "./dom.js";
import { preparedSVG } from "./svg.js";

/** A link holds a file of this size with room to spare. */
const mostBytes = 600_000;
/** The engine reads an exact picture of up to this many pixels as it is. */
export const mostPixels = 1 << 24;
const longestSide = 2000;
/** As in cmd/internal/svgimage: an SVG whose longer side is under the first is enlarged, by a whole factor, to the second. */
const [smallest, enlarged] = [64, 1000];

export async function decoded(file: Blob): Promise<HTMLImageElement | undefined> {
  const image = h("img", { src: URL.createObjectURL(file) });
  const done = await image.decode().then(
    () => image,
    () => undefined,
  );
  URL.revokeObjectURL(image.src);
  return done;
}

export function redrawn(image: HTMLImageElement, scale: number, type: string): Promise<Blob | null> {
  const [width, height] = [image.width, image.height].map((side) => Math.max(1, Math.round(side * scale)));
  const canvas = h("canvas", { width, height });
  const context = canvas.getContext("2d");
  if (context) {
    Object.assign(context, { fillStyle: "white", imageSmoothingQuality: "high" });
    // A PNG stays transparent, or white walls would be lost.
    if (type === "image/jpeg") context.fillRect(0, 0, width, height);
    context.drawImage(image, 0, 0, width, height);
  }
  return new Promise((resolve) => canvas.toBlob(resolve, type, 0.85));
}

/**
 * Returns a picture as the engine and a link can take it: redrawn if it is large, or of a kind such as SVG that
 * only the browser reads. For any other file it returns nothing.
 */
export async function asPicture(engine: Engine, file: Blob, use: "maze" | "art" = "maze"): Promise<Blob | undefined> {
  const head = await file.slice(0, 4096).text();
  const isSVG = /^\s*</.test(head) && /<svg[\s>]/.test(head);
  const image = await decoded(isSVG ? preparedSVG(await file.text(), use === "maze") : file);
  if (!image) return undefined;
  const longer = Math.max(image.width, image.height);
  const fits = image.width * image.height <= mostPixels;
  if (!isSVG && fits && file.size <= mostBytes) {
    const body = new Uint8Array(await file.arrayBuffer());
    if (!(await engine.ask<boolean>("unsupported", { params: {}, body })).value) return file;
  }
  // At its own size, a picture has the pixels that it has on the command line.
  const own = isSVG && longer < (use === "art" ? enlarged : smallest) ? Math.ceil(enlarged / longer) : 1;
  const whole = fits && (isSVG || file.size <= mostBytes) && (await redrawn(image, own, "image/png"));
  if (whole && whole.size <= mostBytes) return whole;
  for (let scale = Math.min(own, longestSide / longer); ; scale *= 0.8) {
    for (const type of ["image/png", "image/jpeg"]) {
      const smaller = await redrawn(image, scale, type);
      if (!smaller || smaller.size <= mostBytes) return smaller ?? file;
    }
  }
}
