/** Red, green and blue, each from 0 to 1. */
export type Rgb = readonly [number, number, number];

export const grey = (level: number): Rgb => [level, level, level];

export const rgbOf = (tint: number): Rgb => [(tint >> 16) / 255, ((tint >> 8) & 255) / 255, (tint & 255) / 255];

export const tintOf = (colour: Rgb): number =>
  colour.reduce((tint, share) => (tint << 8) | Math.round(255 * Math.min(1, share)), 0);

export const mixed = (a: Rgb, b: Rgb, share: number): Rgb => [
  a[0] + share * (b[0] - a[0]),
  a[1] + share * (b[1] - a[1]),
  a[2] + share * (b[2] - a[2]),
];

export const product = (a: Rgb, b: Rgb): Rgb => [a[0] * b[0], a[1] * b[1], a[2] * b[2]];

/** The channels of a body's or a light's colour, as 0 or 1. */
export const channelShares = (colour: number): Rgb => [colour & 1, (colour >> 1) & 1, (colour >> 2) & 1];
