// A veil is a slab that is solid only to what has its colour, or is of its half of the day.

import type { Box } from '../maths/box.ts';
import type { Polygon } from '../maths/polygon.ts';
import { CHANNELS, type Colour, filtered, hasChannel } from '../pair-rules/colour.ts';
import type { LinkEffects } from '../pair-rules/fields.ts';
import { addHours, hourOf, isDay } from '../pair-rules/hour.ts';
import { spend } from '../work.ts';
import { hitShape, type Ray } from './ray.ts';
import type { Wall } from './wall.ts';

export const VEIL_KINDS = [...CHANNELS, 'day', 'night'] as const;

export type VeilKind = (typeof VEIL_KINDS)[number];

export interface Veil {
  /** Its index in the level's elements. */
  readonly element: number;
  readonly stops: VeilKind;
  readonly box: Box;
  readonly corners: Polygon;
  readonly walls: readonly Wall[];
}

/** What veils go by. A body has these fields, and so has each segment of a laser's beam. */
export interface ColourAndHour {
  readonly colour: Colour;
  readonly hourShift: number;
}

interface VeiledLevel {
  readonly file: { readonly hour: number };
  readonly veils: readonly Veil[];
}

/** The colour and hour that something has at the other end of a pair. */
export function colourAndHourBeyond({ colour, hourShift }: ColourAndHour, link: LinkEffects): ColourAndHour {
  return { colour: filtered(colour, link.filter), hourShift: addHours(hourShift, link.hours) };
}

export function isStoppedBy({ file }: VeiledLevel, { stops }: Pick<Veil, 'stops'>, what: ColourAndHour): boolean {
  if (stops === 'day' || stops === 'night') return isDay(hourOf(file, what)) === (stops === 'day');
  return hasChannel(what.colour, stops);
}

/** `barriers`, and the sides of the veils that stop something. A ray that starts inside a veil meets none of its sides. */
export function withVeils(barriers: readonly Wall[], level: VeiledLevel, what: ColourAndHour): readonly Wall[] {
  if (level.veils.length === 0) return barriers;
  return [...barriers, ...level.veils.flatMap((veil) => (isStoppedBy(level, veil, what) ? veil.walls : []))];
}

/** Metres along a ray to the first veil that stops something, or Infinity. */
export function distanceToVeil(level: VeiledLevel, what: ColourAndHour, ray: Ray): number {
  spend(4 * level.veils.length);
  let least = Infinity;
  for (const veil of level.veils) {
    if (isStoppedBy(level, veil, what)) least = Math.min(least, hitShape(ray, veil.corners)?.distance ?? Infinity);
  }
  return least;
}
