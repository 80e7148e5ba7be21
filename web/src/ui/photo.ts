import { h } from "./dom.js";

/** A link holds a file of this size with room to spare. */
const mostBytes = 600_000;
/** The engine reads an exact picture of up to this many pixels as it is. */
const mostPixels = 1 << 24;
const longestSide = 2000;

async function decoded(file: Blob): Promise<HTMLImageElement | undefined> {
  const image = h("img", { src: URL.createObjectURL(file) });
  const done = await image.decode().then(
    () => image,
    () => undefined,
  );
  URL.revokeObjectURL(image.src);
  return done;
}

function redrawn(image: HTMLImageElement, scale: number, type: string): Promise<Blob | null> {
  const [width, height] = [image.width, image.height].map((side) => Math.max(1, Math.round(side * scale)));
  const canvas = h("canvas", { width, height });
  const context = canvas.getContext("2d");
  if (context) {
    Object.assign(context, { fillStyle: "white", imageSmoothingQuality: "high" });
    context.fillRect(0, 0, width, height);
    context.drawImage(image, 0, 0, width, height);
  }
  return new Promise((resolve) => canvas.toBlob(resolve, type, 0.85));
}

/**
 * Returns a picture as the engine and a link can take it: redrawn if it is large, or of a kind such as SVG that
 * only the browser reads. For any other file it returns nothing.
 */
export async function asPicture(file: Blob): Promise<Blob | undefined> {
  const head = await file.slice(0, 4096).text();
  const isSVG = /^\s*</.test(head) && /<svg[\s>]/.test(head);
  const image = await decoded(isSVG ? new Blob([file], { type: "image/svg+xml" }) : file);
  if (!image) return undefined;
  const engineReads = /^(.PNG|GIF8|BM|RIFF|\ufffd{3})/.test(head);
  if (engineReads && file.size <= mostBytes && image.width * image.height <= mostPixels) return file;
  const longer = Math.max(image.width, image.height);
  for (let scale = Math.min(isSVG ? Math.max(1, 1200 / longer) : 1, longestSide / longer); ; scale *= 0.8) {
    for (const type of ["image/png", "image/jpeg"]) {
      const smaller = await redrawn(image, scale, type);
      if (!smaller || smaller.size <= mostBytes) return smaller ?? file;
    }
  }
}
