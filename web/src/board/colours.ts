/** Four bytes as ImageData holds them: red lowest. */
export type Colour = number;

function rgb(hex: number): Colour {
  return (0xff000000 | ((hex & 0xff) << 16) | (hex & 0xff00) | (hex >> 16)) >>> 0;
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

export const palette = {
  background: rgb(0x0c111e),
  wall: rgb(0x1a2236),
  rock: rgb(0x28334f),
  floor: rgb(0xdfe8f7),
  white: rgb(0xffffff),
  head: rgb(0xffe14d),
  stack: rgb(0x8fe3c8),
  walkLine: rgb(0xff4f9a),
  walk: rgb(0xff7eb6),
  frontier: rgb(0xffb266),
  active: rgb(0xb9e37f),
  streak: rgb(0x8fc7ff),
  hunted: rgb(0xc9adff),
  filled: rgb(0x4d5a7d),
  alarm: rgb(0xff5d5d),
  start: rgb(0x3ddc84),
} as const;

const distanceStops: [number, Colour][] = [
  [0, rgb(0x50dcc8)],
  [0.35, rgb(0x5a8cff)],
  [0.7, rgb(0xbe64f0)],
  [1, rgb(0xff9650)],
];

/** The distance colours from near to far. */
export const distanceRamp = Uint32Array.from({ length: 512 }, (_, i) => {
  const share = i / 511;
  const stop = distanceStops.findIndex(([at], index) => index > 0 && at >= share);
  const [[from, near], [to, far]] = [distanceStops[stop - 1], distanceStops[stop]];
  return mix(near, far, (share - from) / (to - from));
});

/** Steps round the hues by the golden angle, so that near numbers differ. */
export function pastel(index: number): Colour {
  const hue = ((index * 137.508) % 360) / 30;
  const lightness = 0.72 + 0.06 * (index % 3);
  const channel = (offset: number): number => {
    const k = (offset + hue) % 12;
    return Math.round(255 * (lightness - 0.8 * (1 - lightness) * Math.max(-1, Math.min(k - 3, 9 - k, 1))));
  };
  return rgb((channel(0) << 16) | (channel(8) << 8) | channel(4));
}
