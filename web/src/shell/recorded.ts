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

/** As `record.FromSVG` in Go: an SVG ends with the checksum of its text, which shows that it is as it was written. */
function isIntact(text: string): boolean {
  const [, body, sum] = /(<svg.*)<!-- crc32 (\w{8}) -->\n<\/svg>\s*$/s.exec(text.replace(/\r+\n?/g, "\n")) ?? [];
  return crc32(new TextEncoder().encode(body)) >>> 0 === Number.parseInt(sum, 16);
}

/** Draws an SVG at the size of its view box, in which its record was made, or as near as the engine takes. */
async function drawn(text: string): Promise<Blob | null> {
  const box = /viewBox="([^"]*)/.exec(text)?.[1].split(/[\s,]+/) ?? [];
  const [left, top, across, down] = box.map(Number);
  const scale = Math.min(1, Math.sqrt(mostPixels) / Math.max(across, down));
  const [width, height] = [across, down].map((side) => Math.round(side * scale));
  if (!(width > 0 && height > 0)) return null;
  // The engine takes the scale from the longer side, and the origin to be the corner.
  const size = `width="${width}" height="${height}" viewBox="${left} ${top} ${width / scale} ${height / scale}"`;
  const sized = text.replace(/<svg[^<>]*>/, (tag) =>
    tag.replace(/\s(width|height|viewBox)="[^"]*"/g, "").replace("<svg", `$& ${size}`),
  );
  const image = await decoded(preparedSVG(sized, true));
  return image ? redrawn(image, 1, "image/png") : null;
}

/** Returns one of maze's own pictures as a PNG with its record, for the engine to check. For any other file it returns nothing. */
export async function asRecorded(file: Blob): Promise<Blob | undefined> {
  const text = await file.slice(0, mostUnpacked).text();
  if (/^.PNG/.test(text)) return text.includes(recordName) ? file : undefined;
  const record = new RegExp(`id="${recordName}"[^<>]*>([^<]*)`).exec(text)?.[1].replaceAll("&quot;", '"');
  const png = record && (await drawn(text));
  return png ? withRecord(png, isIntact(text) ? record.replace("{", '{"intact":true,') : record) : undefined;
}
