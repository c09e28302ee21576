import * as z from 'zod';
import { facing, id, pairRules, point, portalWidth } from '../level/fields.ts';
import { MAX_SEATS } from '../level/limits.ts';
import { type Portal, pairOf } from '../portals/portal.ts';
import { defineKind } from './kind.ts';

const end = z.strictObject({
  at: point.describe("The centre, on a wall's face"),
  facing: facing.describe('The way out of the wall, in degrees'),
  width: portalWidth,
});

const schema = z.strictObject({ type: z.literal('pair'), id, a: end, b: end, ...pairRules });

/** Two portals built into the level. They may sit on any wall, even one that refuses a gun's. */
export const pair = defineKind(schema, {
  start: null,
  mounts: (spec) => [
    { path: ['a'], ...spec.a },
    { path: ['b'], ...spec.b },
  ],
  portals(spec, index, level): Portal[] {
    const [a = null, b = null] = level.seatings[index] ?? [];
    const identity = { number: MAX_SEATS + index, name: spec.id ?? `pair-${index}`, owner: null };
    return pairOf(level.faces, identity, spec, [
      a && { ...a, width: spec.a.width },
      b && { ...b, width: spec.b.width },
    ]);
  },
});
