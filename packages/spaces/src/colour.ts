export const WHITE = 0xffffff;

/** Multiplies two 0xRRGGBB colours, channel by channel. */
export function multiply(a: number, b: number): number {
  const channel = (shift: number): number => Math.round((((a >> shift) & 255) * ((b >> shift) & 255)) / 255) << shift;
  return b === WHITE ? a : channel(16) | channel(8) | channel(0);
}
