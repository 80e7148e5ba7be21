import { fromBase64, toBase64 } from "./packing.js";

/** A mask being made: 1 for each pixel that is on. */
export interface Bitmap {
  width: number;
  height: number;
  on: Uint8Array;
}

export function blankBitmap(width: number, height: number): Bitmap {
  return { width, height, on: new Uint8Array(width * height) };
}

/** The form that the engine reads: WxH.PIXELS, eight pixels a byte, lowest bit first. */
export function encodeBitmap({ width, height, on }: Bitmap): string {
  const bytes = new Uint8Array(Math.ceil(on.length / 8));
  on.forEach((bit, i) => {
    bytes[i >> 3] |= bit << (i & 7);
  });
  return `${width}x${height}.${toBase64(bytes)}`;
}

export function decodeBitmap(text: string): Bitmap | undefined {
  const [, width, height, pixels] = /^(\d+)x(\d+)\.([\w-]+)$/.exec(text) ?? [];
  if (!pixels) return undefined;
  const [bitmap, bytes] = [blankBitmap(Number(width), Number(height)), fromBase64(pixels)];
  return { ...bitmap, on: bitmap.on.map((_, i) => (bytes[i >> 3] >> (i & 7)) & 1) };
}

/** A picture in which each pixel says how strongly it is on, from 0 to 255. */
export type Shades = Bitmap;

export function cutShades(shades: Shades, threshold: number, inverted: boolean): Bitmap {
  return { ...shades, on: shades.on.map((shade) => (shade > threshold === inverted ? 0 : 1)) };
}

/** Whether most of the outermost pixels are on, and yet not all of the picture. */
export function rimIsOn({ width, height, on }: Bitmap): boolean {
  const rim = on.filter((_, i) => i < width || i >= width * (height - 1) || (i + 1) % width < 2);
  return rim.filter(Boolean).length > rim.length / 2 && on.includes(0);
}

function render(width: number, height: number, draw: (context: CanvasRenderingContext2D) => void): Shades {
  const context = Object.assign(document.createElement("canvas"), { width, height }).getContext("2d");
  const shades = blankBitmap(width, height);
  if (!context) return shades;
  draw(context);
  const { data } = context.getImageData(0, 0, width, height);
  const cutOut = shades.on.filter((_, i) => data[4 * i + 3] < 128).length >= shades.on.length / 100;
  const brightness = (i: number): number => 0.299 * data[4 * i] + 0.587 * data[4 * i + 1] + 0.114 * data[4 * i + 2];
  return { ...shades, on: shades.on.map((_, i) => (cutOut ? data[4 * i + 3] : brightness(i))) };
}

/** Light is on, or opaque if the image has transparency. */
export async function imageShades(file: Blob): Promise<Shades> {
  const image = new Image();
  image.src = URL.createObjectURL(file);
  try {
    await image.decode();
  } finally {
    URL.revokeObjectURL(image.src);
  }
  const scale = Math.min(1, 48 / Math.max(image.width, image.height));
  const [width, height] = [image.width, image.height].map((side) => Math.max(1, Math.round(side * scale)));
  return render(width, height, (context) => {
    context.imageSmoothingQuality = "high";
    context.drawImage(image, 0, 0, width, height);
  });
}

/** The word's characters stand in a block about as tall as it is wide, and are made fat. */
export function wordShades(word: string): Shades {
  const size = 24;
  const letters = [...word];
  const perLine = letters.length <= 2 ? 2 : Math.ceil(Math.sqrt(letters.length));
  const lines = Math.ceil(letters.length / perLine);
  return render(size * Math.min(perLine, letters.length), size * lines, (context) => {
    context.font = `900 ${size}px system-ui, sans-serif`;
    context.textAlign = "center";
    context.lineJoin = "round";
    letters.forEach((letter, i) => {
      const { actualBoundingBoxAscent: ascent, actualBoundingBoxDescent: descent } = context.measureText(letter);
      const [x, y] = [((i % perLine) + 0.5) * size, (Math.floor(i / perLine) + 0.5) * size + (ascent - descent) / 2];
      context.fillText(letter, x, y, size - 2);
      context.strokeText(letter, x, y, size - 2);
    });
  });
}
