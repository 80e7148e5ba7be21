import { mostUnpacked } from "../address/packing.js";
import { decoded, mostPixels, redrawn } from "../ui/photo.js";
import { preparedSVG } from "../ui/svg.js";

/** As `record.Name` in Go: the keyword of a PNG's text chunk, and the id of an SVG's metadata. */
const recordName = "maze-record";
/** A PNG's signature and its first chunk. */
const headerBytes = 33;

function crc32(bytes: Uint8Array): number {
  let sum = ~0;
  for (const byte of bytes) {
    sum ^= byte;
    for (let bit = 0; bit < 8; bit++) sum = (sum >>> 1) ^ (sum & 1 ? 0xedb88320 : 0);
  }
  return ~sum;
}

function withRecord(png: Blob, record: string): Blob {
  const chunk = new TextEncoder().encode(`....tEXt${recordName}\0${record}....`);
  const numbers = new DataView(chunk.buffer);
  numbers.setUint32(0, chunk.length - 12);
  numbers.setInt32(chunk.length - 4, crc32(chunk.subarray(4, -4)));
  return new Blob([png.slice(0, headerBytes), chunk, png.slice(headerBytes)]);
}

/** Draws an SVG at the size of its view box, in which its record was made, or as near as the engine takes. */
async function drawn(svg: SVGSVGElement): Promise<Blob | null> {
  const box = svg.viewBox.baseVal;
  if (!box?.width || !box.height) return null;
  const scale = Math.min(1, Math.sqrt(mostPixels) / Math.max(box.width, box.height));
  const [width, height] = [box.width, box.height].map((side) => Math.round(side * scale));
  svg.setAttribute("width", String(width));
  svg.setAttribute("height", String(height));
  // The engine takes the scale from the longer side, and the origin to be the corner.
  svg.setAttribute("viewBox", `${box.x} ${box.y} ${width / scale} ${height / scale}`);
  const image = await decoded(preparedSVG(new XMLSerializer().serializeToString(svg), true));
  return image ? redrawn(image, 1, "image/png") : null;
}

/** Returns one of maze's own pictures as a PNG with its record, for the engine to check. For any other file it returns nothing. */
export async function asRecorded(file: Blob): Promise<Blob | undefined> {
  const text = await file.slice(0, mostUnpacked).text();
  if (!text.includes(recordName)) return undefined;
  if (/^.PNG/.test(text)) return file;
  const root = new DOMParser().parseFromString(text, "image/svg+xml").documentElement;
  const record = root.querySelector(`#${recordName}`)?.textContent;
  const png = record && root instanceof SVGSVGElement && (await drawn(root));
  return png ? withRecord(png, record) : undefined;
}
