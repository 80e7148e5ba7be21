// An image or a word as the grey picture that a mask is cut from.
import { decoded } from "../ui/photo.js";
import { type Bitmap, rimOf } from "./bitmap.js";

/** A picture in which each pixel says how strongly it is on, from 0 to 255. */
export type Shades = Bitmap;

export const usualThreshold = 127;

export function cutShades(shades: Shades, threshold: number): Bitmap {
  return { ...shades, on: shades.on.map((shade) => Number(shade > threshold)) };
}

const countOn = ({ on }: Bitmap): number => on.reduce((sum, bit) => sum + bit, 0);

function pixelsOf(width: number, height: number, draw: (context: CanvasRenderingContext2D) => void): Uint8ClampedArray {
  const context = Object.assign(document.createElement("canvas"), { width, height }).getContext("2d");
  if (context) draw(context);
  return context?.getImageData(0, 0, width, height).data ?? new Uint8ClampedArray(4 * width * height);
}

/** How far each pixel's colour is from the background, which is the median of the picture's rim. */
function contrasts(width: number, height: number, pixels: Uint8ClampedArray): Uint8Array {
  // What is transparent has no colour.
  const channel = (pixel: number, i: number): number =>
    i === 3 ? pixels[4 * pixel + 3] : (pixels[4 * pixel + i] * pixels[4 * pixel + 3]) / 255;
  const rim = rimOf({ width, height });
  const background = [0, 1, 2, 3].map(
    (i) => rim.map((pixel) => channel(pixel, i)).sort((a, b) => a - b)[rim.length >> 1],
  );
  return new Uint8Array(width * height).map((_, pixel) =>
    background.reduce((most, value, i) => Math.max(most, Math.abs(channel(pixel, i) - value)), 0),
  );
}

/** What differs from the background is on. A line drawing is one whose strokes are thinner than a pixel of the result. */
export async function imageShades(file: Blob): Promise<{ shades: Shades; isLineDrawing: boolean } | undefined> {
  const image = await decoded(file);
  if (!image) return undefined;
  const longer = Math.max(image.width, image.height);
  const [width, height] = [image.width, image.height].map((side) =>
    Math.max(1, Math.round(side * Math.min(1, 48 / longer))),
  );
  const samples = Math.min(12, Math.ceil(longer / 48));
  const [across, down] = [width * samples, height * samples];
  const pixels = pixelsOf(across, down, (context) => {
    context.imageSmoothingQuality = "high";
    context.drawImage(image, 0, 0, across, down);
  });
  const [sums, peaks] = [new Float32Array(width * height), new Float32Array(width * height)];
  contrasts(across, down, pixels).forEach((contrast, i) => {
    const pixel = Math.floor(i / across / samples) * width + Math.floor((i % across) / samples);
    [sums[pixel], peaks[pixel]] = [sums[pixel] + contrast / samples ** 2, Math.max(peaks[pixel], contrast)];
  });
  const strongest = Math.max(...peaks, 1);
  const [means, lines] = [sums, peaks].map((values) => ({
    width,
    height,
    on: Uint8Array.from(values, (value) => (255 * value) / strongest),
  }));
  const isLineDrawing = countOn(cutShades(means, 191)) < countOn(cutShades(lines, 127)) / 4;
  return { shades: isLineDrawing ? lines : means, isLineDrawing };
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

/** These letters can each have a square. Other scripts may join them or run from the right, which the browser knows. */
export const unshaped =
  /^[\p{sc=Latin}\p{sc=Greek}\p{sc=Cyrillic}\p{sc=Hangul}\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Common}]*$/u;

/** The text's lines are centred, and its characters made fat. */
export function wordShades(text: string): Shades {
  const lines = linesOf(text);
  const longest = Math.max(...lines.map(({ length }) => length));
  // The page's boards have at most 200 columns.
  const size = Math.min(24, Math.floor(200 / longest));
  const [width, height] = [size * longest, size * lines.length];
  const pixels = pixelsOf(width, height, (context) => {
    context.font = `900 ${size}px system-ui, sans-serif`;
    context.textAlign = "center";
    context.lineJoin = "round";
    for (const [row, letters] of lines.entries()) {
      const line = letters.join("");
      const pieces = unshaped.test(line) ? letters : [line];
      for (const [i, letter] of pieces.entries()) {
        const { actualBoundingBoxAscent: ascent, actualBoundingBoxDescent: descent } = context.measureText(letter);
        const [x, y] = [(i + (longest - pieces.length + 1) / 2) * size, (row + 0.5) * size + (ascent - descent) / 2];
        const room = (size * letters.length) / pieces.length - 2;
        context.fillText(letter, x, y, room);
        context.strokeText(letter, x, y, room);
      }
    }
  });
  return { width, height, on: new Uint8Array(width * height).map((_, i) => pixels[4 * i + 3]) };
}
