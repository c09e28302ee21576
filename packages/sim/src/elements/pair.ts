import * as z from 'zod';
import { id, idOf, mountFields, portalWidth } from '../level/fields.ts';
import { MAX_SEATS } from '../limits.ts';
import { pairEffects } from '../pair-rules/effects.ts';
import { pairRuleFields } from '../pair-rules/fields.ts';
import { isBuried } from '../portals/moving.ts';
import { newPortal, type Portal, pairOf, placementOf } from '../portals/portal.ts';
import { defineKind } from './kind.ts';
import { noStatus } from './status.ts';

const end = z.strictObject({
  ...mountFields,
  width: portalWidth,
  on: idOf('platform').optional().describe('The id of the platform that carries it'),
});

const schema = z.strictObject({ type: z.literal('pair'), id, a: end, b: end, ...pairRuleFields });

/**
 * Two portals built into the level. They may sit on any wall or platform, even one that refuses a gun's. The pair is
 * closed for as long as a platform holds either end in a wall.
 */
export const pair = defineKind(
  schema,
  noStatus,
)({
  purpose: 'Two portals that are built in. They can sit on any wall.',
  example: { a: { at: [1, 2], facing: 0 }, b: { at: [19, 2], facing: 180 } },
  start: null,
  mounts: (spec) => [
    { path: ['a'], ...spec.a },
    { path: ['b'], ...spec.b },
  ],
  portals(spec, _status, index, level, faceOf): Portal[] {
    const spans = level.wallSpans[index] ?? [];
    const identity = { number: MAX_SEATS + index, name: spec.id ?? `pair-${index}`, owner: null };
    const ends = pairOf(faceOf, identity, (passage) => pairEffects(spec, passage), [
      spans[0] ? placementOf(spans[0], spec.a.width) : null,
      spans[1] ? placementOf(spans[1], spec.b.width) : null,
    ]);
    return ends.some((one) => isBuried(level.grid, one)) ? ends.map((one) => newPortal(one, one, null)) : ends;
  },
});
