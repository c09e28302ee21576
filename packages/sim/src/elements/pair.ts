import * as z from 'zod';
import { id, mountFields, portalWidth } from '../level/fields.ts';
import { MAX_SEATS } from '../limits.ts';
import { pairEffects } from '../pair-rules/effects.ts';
import { pairRuleFields } from '../pair-rules/fields.ts';
import { type Portal, pairOf } from '../portals/portal.ts';
import { defineKind } from './kind.ts';
import { noStatus } from './status.ts';

const end = z.strictObject({ ...mountFields, width: portalWidth });

const schema = z.strictObject({ type: z.literal('pair'), id, a: end, b: end, ...pairRuleFields });

/** Two portals built into the level. They may sit on any wall, even one that refuses a gun's. */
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
  portals(spec, _status, index, level): Portal[] {
    const [a = null, b = null] = level.wallSpans[index] ?? [];
    const identity = { number: MAX_SEATS + index, name: spec.id ?? `pair-${index}`, owner: null };
    return pairOf(level.faces, identity, (passage) => pairEffects(spec, passage), [
      a && { ...a, width: spec.a.width },
      b && { ...b, width: spec.b.width },
    ]);
  },
});
