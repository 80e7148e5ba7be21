import { colours, distanceStops, pastels } from "../engine/shared.js";

/** Four bytes as ImageData holds them: red lowest. */
export type Colour = number;

function rgb(hex: string): Colour {
  const value = Number.parseInt(hex, 16);
  return (0xff000000 | ((value & 0xff) << 16) | (value & 0xff00) | (value >> 16)) >>> 0;
}

export function css(colour: Colour): string {
  return `rgb(${colour & 0xff} ${(colour >> 8) & 0xff} ${(colour >> 16) & 0xff})`;
}

export function mix(from: Colour, to: Colour, share: number): Colour {
  const part = Math.round(share * 256);
  const redBlue = ((from & 0xff00ff) * (256 - part) + (to & 0xff00ff) * part) >>> 8;
  const green = ((from & 0xff00) * (256 - part) + (to & 0xff00) * part) >>> 8;
  return (0xff000000 | (redBlue & 0xff00ff) | (green & 0xff00)) >>> 0;
}

export const isDark = (colour: Colour): boolean => ((colour >> 8) & 0xff) < 110;

export const palette = Object.fromEntries(Object.entries(colours).map(([name, hex]) => [name, rgb(hex)])) as Readonly<
  Record<keyof typeof colours, Colour>
>;

/** The distance colours from near to far. */
export const distanceRamp = Uint32Array.from({ length: 512 }, (_, i) => {
  const share = i / 511;
  const stop = distanceStops.findIndex(([at], index) => index > 0 && at >= share);
  const [[from, near], [to, far]] = [distanceStops[stop - 1], distanceStops[stop]];
  return mix(rgb(near), rgb(far), (share - from) / (to - from));
});

const setColours = pastels.map(rgb);

/** The pastel that is least like any of those in use. */
export function unlikePastel(used: Colour[]): Colour {
  const gap = (a: Colour, b: Colour): number =>
    Math.hypot(...[0, 8, 16].map((shift) => ((a >> shift) & 0xff) - ((b >> shift) & 0xff)));
  const nearest = (colour: Colour): number => Math.min(...used.map((other) => gap(colour, other)));
  return setColours.reduce((best, colour) => (nearest(colour) > nearest(best) ? colour : best));
}

/** A colour with a trace of a pastel, for a cell that is still a set of its own. */
export const tinted = (colour: Colour, index: number): Colour => mix(colour, pastel(index), 0.14);

export function pastel(index: number): Colour {
  return setColours[index % setColours.length];
}
