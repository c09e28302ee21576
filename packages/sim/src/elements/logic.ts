// Switches that only other switches work. Each answers one tick after its inputs change.

import * as z from 'zod';
import { at, id, inputs, switchIds } from '../level/fields.ts';
import { ticksIn } from '../time.ts';
import { defineKind, type Kind, switched } from './kind.ts';

const fields = { id, at, inputs };
const lapse = z.number().min(0).max(3600);

type Status = { readonly on: boolean };

/** A gate is on when `rule` holds of how many of its inputs are on. */
function gate(rule: (on: number, of: number) => boolean): Kind<unknown, Status> {
  return {
    start: { on: false },
    signal: ({ on }) => on,
    update(_spec, _status, { world, index, signals }): Status {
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
  gate((on, of) => on > 0 && on === of),
);

export const any = defineKind(
  z.strictObject({ type: z.literal('any'), ...fields }),
  gate((on) => on > 0),
);

export const not = defineKind(
  z.strictObject({ type: z.literal('not'), ...fields }),
  gate((on) => on === 0),
);

/** Stays on once an input has been, until a reset is. A reset wins. */
export const latch = defineKind(
  z.strictObject({
    type: z.literal('latch'),
    ...fields,
    resets: switchIds.describe('The ids of the switches that turn it off'),
  }),
  {
    start: { on: false } as Status,
    signal: ({ on }) => on,
    update(_spec, { on }, { world, index, signals, powered }): Status {
      return switched((on || powered) && !world.level.resets[index]?.some((source) => signals[source]));
    },
  },
);

/** Changes that a delay remembers. Past this the latest pulses run together, so that a flicker can't grow the state. */
const MAX_PENDING = 8;

interface Delayed extends Status {
  /** The ticks at which it will next change, soonest first. */
  readonly due: readonly number[];
}

/** Does what its inputs did, later. */
export const delay = defineKind(
  z.strictObject({
    type: z.literal('delay'),
    ...fields,
    seconds: lapse.default(1).describe('How much later'),
    hold: lapse.default(0).describe('Seconds for which it then stays on after its inputs go off'),
  }),
  {
    start: { on: false, due: [] } as Delayed,
    signal: ({ on }) => on,
    update(spec, status, { world: { state }, powered }): Delayed {
      let { due } = status;
      const willBeOn = status.on !== (due.length % 2 === 1);
      if (powered !== willBeOn) {
        const tick = state.tick + ticksIn(spec.seconds + (powered ? 0 : spec.hold));
        const cancels = due.length === MAX_PENDING || tick <= (due.at(-1) ?? -1);
        due = cancels ? due.slice(0, -1) : [...due, tick];
      }
      return (due[0] ?? Infinity) <= state.tick ? { on: !status.on, due: due.slice(1) } : { on: status.on, due };
    },
  },
);
