// The room is nearly grey, so that the only strong colours are on things that matter to the puzzle.

export const COLOUR = {
  rock: 0x0a0f1a,
  ink: 0x1a2334,
  steel: 0x3a465c,
  casing: 0x55637d,
  slate: 0x66758f,
  white: 0xffffff,
  /** A switch, wire or door that is waiting, and one that is on. */
  off: 0xffc93c,
  on: 0x2fdc8a,
  refused: 0xff4f5e,
  cube: 0xffc93c,
  rightKey: 0xffb3de,
  leftKey: 0x0b7f86,
  beam: 0xffffff,
  burn: 0xf5321b,
  bridge: 0x4fd2ff,
  wind: 0x1f9fc4,
  launcher: 0xff8a2b,
  fizzler: 0x7a4dff,
  bouncy: 0xff5fae,
  acid: 0xa4e022,
} as const;

interface SeatColours {
  readonly robot: number;
  /** Of ends a and b. */
  readonly portals: readonly [number, number];
}

const SEAT_COLOURS: readonly SeatColours[] = [
  { robot: 0x2fa8ff, portals: [0x17d3e6, 0x3f6dff] },
  { robot: 0xff7a45, portals: [0xff9d1c, 0xff3f7a] },
  { robot: 0x7fd43a, portals: [0xb4e61e, 0x14a85a] },
  { robot: 0xb57bff, portals: [0xf07bff, 0x8a45f5] },
];

const BUILT_IN = 0xa99cd6;

export const familyOf = (seat: number): SeatColours => SEAT_COLOURS[seat % SEAT_COLOURS.length] as SeatColours;

/** `owner` is a seat, or null for a pair that is built into the level. */
export function portalColour(owner: number | null, id: number): number {
  return owner === null ? BUILT_IN : familyOf(owner).portals[id % 2 === 0 ? 0 : 1];
}

export function css(colour: number, alpha = 1): string {
  return `rgb(${colour >> 16} ${(colour >> 8) & 255} ${colour & 255} / ${alpha})`;
}

export const FONT = '"Outfit Variable", system-ui, sans-serif';
