// The kinds of field that level files are made of, shared by the level's schema and its elements'.

import * as z from 'zod';
import { ROLES } from '../files/roles.ts';
import { type Vec, vec } from '../maths/vec.ts';

// Zod otherwise probes for `new Function`, which a strict content security policy reports as a violation.
z.config({ jitless: true });

/** Larger than any level, and small enough that no sum or product of fields can overflow. */
export const MAX_COORDINATE = 10_000;

const coordinate = z.number().min(-MAX_COORDINATE).max(MAX_COORDINATE);

export const point = z.tuple([coordinate, coordinate]).register(ROLES, { role: 'place' });
export const velocity = z.tuple([coordinate, coordinate]).register(ROLES, { role: 'velocity' });
export const idOf = (role: 'switch' | 'body' | 'frame' | 'platform'): z.ZodString =>
  z.string().register(ROLES, { role });
export const at = point.describe('The centre, in metres from the bottom-left corner');
export const id = z.string().min(1).max(64).optional().describe('A name that other elements can refer to');
export const degrees = z.number().min(-360).max(360).register(ROLES, { role: 'angle' });
export const facing = degrees.multipleOf(45);

export const switchIds = z.array(idOf('switch')).max(32).default([]);
export const inputs = switchIds.describe('The ids of the switches that drive it; any one is enough');
export const power = switchIds.describe('The ids of the switches that turn it on. With none, it is always on');

export const hand = z.enum(['right', 'left']).default('right').describe('Its handedness');

/** From one tick to an hour. */
export const seconds = z.number().min(0.02).max(3600);

/** Where something lies flat against a wall. */
export const mountFields = {
  at: point.describe("The centre, on a wall's face"),
  facing: facing.describe('The way out of the wall, in degrees'),
};

/** The same, on a floor unless it says otherwise. */
export const floorFields = {
  ...mountFields,
  facing: facing.default(90).describe('The way out of the wall, in degrees'),
};

/** Metres. The narrowest still passes a quarter-size robot, and the widest a four-fold one. */
export const portalWidth = z.number().min(0.5).max(16).default(2);

export function toVec(place: readonly [number, number]): Vec {
  return vec(place[0], place[1]);
}

/**
 * The schema of a `Vec` whose parts are each a `part`. Never write one as `{ x: part, y: part }`: V8 gives all such
 * literals one layout, and once any has held something that is not a number, planck takes about twice as long.
 */
export const vecSchema = <Part extends z.ZodType>(part: Part): z.ZodObject<{ x: Part; y: Part }, z.core.$strict> =>
  z.strictObject({ x: part }).extend({ y: part }) as z.ZodObject<{ x: Part; y: Part }, z.core.$strict>;
