// What a pair can do to whatever passes through it. The level schema, the editor's forms, the sandbox's Tune dialog, the
// badges, scenes and replays all follow from these declarations. Only a rule's physics is written elsewhere, starting at
// `passThrough` in motion/portal-crossing.ts. Scale is not declared here, because it is the ratio of the two ends' widths.
// A sandbox's state holds its tuned guns, so a new rule changes the shape of the state: raise `RULES_VERSION` with it.

import { MAX_EFFICIENCY, MAX_PACE, MIN_PACE } from '@throughline/fling';
import * as z from 'zod';
import { ROLES } from '../files/roles.ts';
import { DOWN, facesAlike } from '../maths/facing.ts';
import { channelList, colourOf, colourSchema, WHITE } from './colour.ts';
import { definePairRule } from './define.ts';
import { HOURS_IN_A_DAY } from './hour.ts';

const pace = z.number().min(MIN_PACE).max(MAX_PACE).default(1);
const filter = channelList.default([]);
const hours = z
  .number()
  .min(-HOURS_IN_A_DAY / 2)
  .max(HOURS_IN_A_DAY / 2)
  .default(0);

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

  pace: definePairRule({
    field: pace.describe("Multiplies a body's pace from a to b, and divides it from b to a"),
    effect: {
      key: 'pace',
      schema: z
        .number()
        .min(MIN_PACE / MAX_PACE)
        .max(MAX_PACE / MIN_PACE)
        .default(1),
      of: (factor, { isForward }) => (isForward ? factor : 1 / factor),
    },
    frame: {
      field: pace.describe("A body's pace is multiplied by the exit's, and divided by the entry's"),
      effect: (entry, exit) => exit / entry,
    },
    carried: { pace },
    tune: { label: 'Pace', control: 'steps', values: [0.25, 0.35, 0.5, 0.75, 1, 1.5, 2, 3, 4], unit: '×' },
    badges: {
      // An hourglass, and a bolt.
      slows: {
        paint: 'fill',
        path: 'M-.2 .27H.2V.2L.04 0L.2 -.2V-.27H-.2V-.2L-.04 0L-.2 .2Z',
        showsFor: (factor) => factor < 1,
      },
      quickens: { paint: 'fill', path: 'M.1 .32L-.2 -.05H-.02L-.1 -.32L.2 .06H.02Z', showsFor: (factor) => factor > 1 },
    },
    readout: { unit: '×', amount: (factor) => (factor === 1 ? null : factor) },
  }),

  filter: definePairRule({
    field: filter.describe('The colours that are taken away from a to b, and given back from b to a'),
    effect: {
      key: 'filter',
      schema: z.strictObject({ takes: colourSchema, gives: colourSchema }).default({ takes: 0, gives: 0 }),
      of: (channels, { isForward }) =>
        isForward ? { takes: colourOf(channels), gives: 0 } : { takes: 0, gives: colourOf(channels) },
    },
    frame: {
      field: filter.describe(
        "A crossing takes away the exit's colours and gives back the entry's, unless both list them",
      ),
      effect: (entry, exit) => ({ takes: colourOf(exit) & ~colourOf(entry), gives: colourOf(entry) & ~colourOf(exit) }),
    },
    carried: { colour: colourSchema.default(WHITE) },
    tune: { label: 'Takes away', control: 'anyOf', names: { red: 'Red', green: 'Green', blue: 'Blue' } },
  }),

  hours: definePairRule({
    field: hours.describe('Added to the time of day from a to b, and taken off from b to a'),
    effect: {
      key: 'hours',
      schema: z.number().min(-HOURS_IN_A_DAY).max(HOURS_IN_A_DAY).default(0),
      of: (added, { isForward }) => (isForward ? added : 0 - added),
    },
    frame: {
      field: hours.describe("A crossing adds the exit's hours to the time of day, and takes off the entry's"),
      effect: (entry, exit) => exit - entry,
    },
    carried: { hourShift: z.number().min(0).max(HOURS_IN_A_DAY).default(0) },
    tune: { label: 'Hours', control: 'slider', step: 1, unit: ' h' },
    badges: {
      shiftsHour: {
        paint: 'stroke',
        path: 'M.26 0A.26 .26 0 1 0 -.26 0A.26 .26 0 1 0 .26 0M0 .14V0L.1 -.07',
        showsFor: (added) => added !== 0,
      },
    },
    readout: { unit: 'h', isSigned: true, amount: (added) => (added === 0 ? null : added) },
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
