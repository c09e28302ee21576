// Chance that is the same for everyone, and on every visit.

/** A number from 0 up to 1 that depends only on a place and a seed, so that an edit elsewhere leaves it alone. */
export function scatter(x: number, y: number, seed: number): number {
  let bits = Math.imul(Math.round(x * 16), 0x27d4eb2d) ^ Math.imul(Math.round(y * 16) + 0x3c6e, 0x165667b1);
  bits = Math.imul(bits ^ (bits >>> 15) ^ Math.imul(seed + 1, 0x9e3779b1), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
}

/** Gives the next number between two bounds, which are 0 and 1 by default. */
export type Random = (least?: number, most?: number) => number;

/** Make it inside a drawing's `paint`, so that the drawing comes out the same each time. */
export function randomFrom(seed: number): Random {
  let count = 0;
  return (least = 0, most = 1) => least + (most - least) * scatter(count++, 0, seed);
}

/** `share` is from 0 up to 1, and the list is not empty. */
export const pick = <Item>(items: readonly Item[], share: number): Item =>
  items[Math.floor(share * items.length)] as Item;

/** From `from` up to and including `to`. */
export function steps(from: number, to: number, pitch = 1): number[] {
  const length = Math.max(0, Math.floor((to - from) / pitch + 1e-6) + 1);
  return Array.from({ length }, (_, index) => from + index * pitch);
}
