/** Tells WxH from N, as the engine does. */
export function hasBothSides(size: string): boolean {
  return /[x×]/i.test(size);
}
