// One shape for each colour, and for day and night. They are the same everywhere, so that nobody needs to see hues.

import { CHANNELS, type Channel, type Colour, hasChannel, type VeilKind } from '@throughline/sim';

interface Emblem {
  /** SVG path data, to be filled, in a square of side 1 about the origin with y up. */
  readonly path: string;
  /** No hue is pure, so that an emblem stays legible through a filter. */
  readonly tint: number;
}

const circle = (radius: number): string =>
  `M${radius} 0A${radius} ${radius} 0 1 0 ${-radius} 0A${radius} ${radius} 0 1 0 ${radius} 0Z`;

/** A disc with eight long points, which no blur turns into blue's plain one. */
const SUN = Array.from({ length: 16 }, (_, index) => {
  const [angle, radius] = [(index * Math.PI) / 8, index % 2 === 0 ? 0.5 : 0.26];
  return `${index === 0 ? 'M' : 'L'}${(radius * Math.cos(angle)).toFixed(3)} ${(radius * Math.sin(angle)).toFixed(3)}`;
}).join('');

export const EMBLEMS: Readonly<Record<VeilKind, Emblem>> = {
  red: { path: 'M0 .44L.46 -.36H-.46Z', tint: 0xff6470 },
  green: { path: 'M-.34 -.34H.34V.34H-.34Z', tint: 0x52e68a },
  blue: { path: circle(0.38), tint: 0x62a4ff },
  day: { path: `${SUN}Z`, tint: 0xffd75e },
  night: { path: 'M.1 .44A.45 .45 0 1 1 .41 -.19A.37 .37 0 0 0 .1 .44Z', tint: 0xc3b8ff },
};

export const isEmblem = (name: string): name is VeilKind => Object.hasOwn(EMBLEMS, name);

/** A colour as 0xRRGGBB, with `rest` of 255 left in each channel that it lacks. */
export function tintOfColour(colour: Colour, rest: number): number {
  return CHANNELS.reduce(
    (tint: number, channel: Channel) => (tint << 8) | (hasChannel(colour, channel) ? 255 : rest),
    0,
  );
}
