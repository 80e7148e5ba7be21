import { fromBase64, toBase64 } from "../address/packing.js";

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

/** Breaks at spaces, into lines about as long as the longest word. */
function linesOf(text: string): string[][] {
  const words = text.split(/\s+/).map((word) => [...word]);
  // Hangul syllables read well in a square, as letters do not.
  if (words.length === 1 && /^[가-힣]{4}$/.test(text)) return [words[0].slice(0, 2), words[0].slice(2)];
  const longest = Math.max(...words.map(({ length }) => length));
  const lines: string[][] = [];
  for (const word of words) {
    const last = lines.at(-1);
    if (last && last.length + word.length < longest) last.push(" ", ...word);
    else lines.push(word);
  }
  return lines;
}

/** The text's lines are centred, and its characters made fat. */
export function wordShades(text: string): Shades {
  const lines = linesOf(text);
  const longest = Math.max(...lines.map(({ length }) => length));
  // The page's boards have at most 200 columns.
  const size = Math.min(24, Math.floor(200 / longest));
  return render(size * longest, size * lines.length, (context) => {
    context.font = `900 ${size}px system-ui, sans-serif`;
    context.textAlign = "center";
    context.lineJoin = "round";
    for (const [row, letters] of lines.entries()) {
      for (const [i, letter] of letters.entries()) {
        const { actualBoundingBoxAscent: ascent, actualBoundingBoxDescent: descent } = context.measureText(letter);
        const [x, y] = [(i + (longest - letters.length + 1) / 2) * size, (row + 0.5) * size + (ascent - descent) / 2];
        context.fillText(letter, x, y, size - 2);
        context.strokeText(letter, x, y, size - 2);
      }
    }
  });
}
