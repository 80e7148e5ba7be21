import { fromBase64, toBase64 } from "../address/packing.js";
import { BreadthFirstSearch } from "../board/search.js";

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

export function rimOf({ width, height }: Pick<Bitmap, "width" | "height">): number[] {
  const all = Array.from({ length: width * height }, (_, i) => i);
  return all.filter((i) => i < width || i >= width * (height - 1) || (i + 1) % width < 2);
}

/** Also turns on the pixels that those which are on enclose. A pen's line may have gaps of up to two pixels. */
export function filledIn(bitmap: Bitmap): Bitmap {
  const { width, height, on } = bitmap;
  const around = (pixel: number): number[] => {
    const [x, y] = [pixel % width, Math.floor(pixel / width)];
    const places = [-1, 0, 1].flatMap((dy) => [-1, 0, 1].map((dx) => [x + dx, y + dy]));
    return places.filter(([x, y]) => x >= 0 && y >= 0 && x < width && y < height).map(([x, y]) => y * width + x);
  };
  // A square of 3×3 pixels is moved in from the rim, wherever it fits.
  const fits = (pixel: number): boolean => around(pixel).every((each) => !on[each]);
  const [search, rim] = [new BreadthFirstSearch(on.length), rimOf(bitmap)];
  search.run(rim.filter(fits), (pixel, visit) => around(pixel).filter(fits).forEach(visit));
  const filled = on.map(() => 1);
  for (const pixel of [...Array.from(search.reached).flatMap(around), ...rim]) filled[pixel] = on[pixel];
  return { ...bitmap, on: filled };
}
