// Logic gates: switches that other switches drive. Each changes one tick after its inputs do.

import * as z from 'zod';
import { at, id, inputs, switchIds } from '../level/fields.ts';
import type { ElementRules } from '../model/world.ts';
import { ticksIn } from '../time.ts';
import { defineKind } from './kind.ts';
import { count, type StatusOf, type SwitchStatus, switched, switchStatus } from './status.ts';

const fields = { id, at, inputs };
const lapse = z.number().min(0).max(3600);

/** A gate is on when `rule` holds of how many of its inputs are on. */
function gate(rule: (on: number, of: number) => boolean): ElementRules<unknown, SwitchStatus> {
  return {
    start: { on: false },
    signal: ({ on }) => on,
    update(_spec, _status, { world, index, signals }): SwitchStatus {
      const sources = world.level.wires[index] ?? [];
      return switched(rule(sources.filter((source) => signals[source]).length, sources.length));
    },
  };
}

export const all = defineKind(
  z.strictObject({
    type: z.literal('all'),
    ...fields,
    inputs: switchIds.describe('The ids of the switches that it needs'),
  }),
  switchStatus,
)({
  purpose: 'It is on while all of its inputs are.',
  example: { at: [9, 6], inputs: ['switch'] },
  ...gate((on, of) => on > 0 && on === of),
});

export const any = defineKind(
  z.strictObject({ type: z.literal('any'), ...fields }),
  switchStatus,
)({
  purpose: 'It is on while any of its inputs is.',
  example: { at: [9, 6], inputs: ['switch'] },
  ...gate((on) => on > 0),
});

export const one = defineKind(
  z.strictObject({
    type: z.literal('one'),
    ...fields,
    inputs: switchIds.describe('The ids of the switches, of which it needs exactly one'),
  }),
  switchStatus,
)({
  purpose: 'It is on while exactly one of its inputs is.',
  example: { at: [9, 6], inputs: ['switch'] },
  ...gate((on) => on === 1),
});

export const not = defineKind(
  z.strictObject({ type: z.literal('not'), ...fields }),
  switchStatus,
)({
  purpose: 'It is on while none of its inputs is.',
  example: { at: [9, 6], inputs: ['switch'] },
  ...gate((on) => on === 0),
});

/** Stays on once an input has been, until a reset is. A reset wins. */
export const latch = defineKind(
  z.strictObject({
    type: z.literal('latch'),
    ...fields,
    resets: switchIds.describe('The ids of the switches that turn it off'),
  }),
  switchStatus,
)({
  purpose: 'It stays on once an input has been, until it is reset.',
  example: { at: [9, 6], inputs: ['switch'] },
  start: { on: false },
  signal: ({ on }) => on,
  update(_spec, { on }, { world, index, signals, powered }): SwitchStatus {
    return switched((on || powered) && !world.level.resets[index]?.some((source) => signals[source]));
  },
});

/** The most pending changes that a delay keeps. Later pulses merge, so that a flickering input can't grow the state. */
const MAX_PENDING = 8;

const delayStatus = switchStatus.extend({
  /** The ticks at which it will next change, soonest first. */
  due: z.array(count).max(MAX_PENDING),
});

/** Does what its inputs did, later. */
export const delay = defineKind(
  z.strictObject({
    type: z.literal('delay'),
    ...fields,
    seconds: lapse.default(1).describe('How much later'),
    hold: lapse.default(0).describe('Seconds for which it then stays on after its inputs go off'),
  }),
  delayStatus,
)({
  purpose: 'It does what its inputs did, later.',
  example: { at: [9, 6], inputs: ['switch'] },
  start: { on: false, due: [] },
  signal: ({ on }) => on,
  update(spec, status, { world: { state }, powered }): StatusOf<typeof delayStatus> {
    let { due } = status;
    const willBeOn = status.on !== (due.length % 2 === 1);
    if (powered !== willBeOn) {
      const tick = state.tick + ticksIn(spec.seconds + (powered ? 0 : spec.hold));
      const cancels = due.length === MAX_PENDING || tick <= (due.at(-1) ?? -1);
      due = cancels ? due.slice(0, -1) : [...due, tick];
    }
    return (due[0] ?? Infinity) <= state.tick ? { on: !status.on, due: due.slice(1) } : { on: status.on, due };
  },
});
