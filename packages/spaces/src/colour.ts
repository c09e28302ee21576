export const WHITE = 0xffffff;

/** One 0xRRGGBB colour seen through another. */
export function multiply(a: number, b: number): number {
  const channel = (shift: number): number => Math.round((((a >> shift) & 255) * ((b >> shift) & 255)) / 255) << shift;
  return b === WHITE ? a : channel(16) | channel(8) | channel(0);
}
