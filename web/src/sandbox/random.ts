/** Returns numbers from 0 up to 1: Doty-Humphrey's sfc32, with the seed's text as its state. A link replays the same run, so this never changes. */
export function seededRandom(seed: string): () => number {
  let [a, b, c, counter] = [0x9e3779b9, 0x243f6a88, 0xb7e15162, 1];
  const next = (): number => {
    const result = (a + b + counter++) | 0;
    a = b ^ (b >>> 9);
    b = (c + (c << 3)) | 0;
    c = (((c << 21) | (c >>> 11)) + result) | 0;
    return (result >>> 0) / 2 ** 32;
  };
  for (let i = 0; i < seed.length; i++) {
    a ^= seed.charCodeAt(i);
    next();
    next();
  }
  // Neighbouring seeds must have parted before the first number is used.
  for (let i = 0; i < 16; i++) next();
  return next;
}
