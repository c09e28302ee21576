// What a pair can do to whatever passes through it. The level schema, the editor's forms, the sandbox's Tune dialog, the
// badges, scenes and replays all follow from these declarations. Only a rule's physics is written elsewhere, starting at
// `passThrough` in motion/portal-crossing.ts. Scale is not declared here, because it is the ratio of the two ends' widths.
// A sandbox's state holds its tuned guns, so a new rule changes the shape of the state: raise `RULES_VERSION` with it.

import { MAX_EFFICIENCY } from '@throughline/fling';
import * as z from 'zod';
import { ROLES } from '../files/roles.ts';
import { DOWN, facesAlike } from '../maths/facing.ts';
import { definePairRule } from './define.ts';

const colour = z
  .string()
  .regex(/^#[\da-f]{6}$/i, 'must be a colour such as "#ffcc88"')
  .register(ROLES, { role: 'colour' })
  .optional();

/** "#ffcc88" as 0xffcc88. */
const rgbOf = (text: string | undefined): number | null => (text ? Number.parseInt(text.slice(1), 16) : null);

/** Keyed by the name of the field in a level file. Files, forms and badges list the rules in this order. */
export const PAIR_RULES = {
  efficiency: definePairRule({
    field: z.number().min(0).max(MAX_EFFICIENCY).default(100).describe('The percentage of speed that gets through'),
    effect: {
      key: 'efficiency',
      schema: z
        .number()
        .min(0)
        .max(MAX_EFFICIENCY / 100)
        .default(1),
      of: (percent) => percent / 100,
    },
    tune: { label: 'Efficiency', control: 'slider', step: 5, unit: '%' },
    badges: {
      boosts: {
        paint: 'stroke',
        path: 'M-.22 .18L-.04 0L-.22 -.18M.04 .18L.22 0L.04 -.18',
        showsFor: (share) => share > 1,
      },
      damps: {
        paint: 'stroke',
        path: 'M-.26 -.18V.18M-.09 -.12V.12M.08 -.06V.06M.25 0h0',
        showsFor: (share) => share < 1,
      },
    },
    readout: { unit: '%', amount: (share) => (share === 1 ? null : 100 * share) },
  }),

  turnsGravity: definePairRule({
    field: z.boolean().default(false).describe("Whether a body's gravity turns with it"),
    effect: { key: 'turnsGravity', schema: z.boolean().default(false), of: (turns) => turns },
    frame: {
      field: z.boolean().default(true).describe("Whether a body's gravity turns with it. Both frames must say so"),
      effect: (entry, exit) => entry && exit,
    },
    carried: { down: z.int().min(0).max(7).default(DOWN) },
    tune: { label: 'Turns gravity', control: 'toggle' },
    badges: {
      turnsGravity: {
        paint: 'stroke',
        path: 'M-.18 .22V.04q0 -.14 .14 -.14H.2M.07 .04L.22 -.1L.07 -.24',
        // A fixed pair that keeps bodies upright never changes their gravity. A gun's ends can move, so they always show it.
        showsFor: (turns, { isFixed, keepsUpright }) => turns && !(isFixed && keepsUpright),
      },
    },
  }),

  handedness: definePairRule({
    field: z.enum(['auto', 'keep', 'flip']).default('auto').describe('Whether the pair mirrors what passes'),
    effect: {
      key: 'flips',
      schema: z.boolean().default(false),
      // A rotation between two portals that face the same way would turn a walking robot upside down, so `auto` mirrors.
      of: (handedness, { entry, exit }) => (handedness === 'auto' ? facesAlike(entry, exit) : handedness === 'flip'),
    },
    carried: { mirrored: z.boolean().default(false) },
    tune: { label: 'Mirrors', control: 'oneOf', names: { auto: 'Auto', keep: 'Never', flip: 'Always' } },
    badges: {
      mirrors: {
        paint: 'fill',
        path: 'M-.05 .24V-.18H-.28ZM.05 .24V-.18H.28Z',
        // Ends that face the same way mirror by default, which matters only in a level that has a key.
        showsFor: (flips, { endsFaceAlike, levelHasKey }) => flips && (!endsFaceAlike || levelHasKey),
      },
    },
  }),

  tint: definePairRule({
    field: colour.describe('Colours the view through the pair'),
    effect: { key: 'tint', schema: z.int().min(0).nullable().default(null), of: rgbOf },
    frame: {
      field: colour.describe('Colours the view of what is beyond this frame, from any other'),
      effect: (_entry, exit) => rgbOf(exit),
    },
  }),
};
