import * as z from 'zod';
import { at, id, seconds, toVec } from '../level/fields.ts';
import { ticksIn } from '../time.ts';
import { defineKind } from './kind.ts';
import { count, type StatusOf } from './status.ts';

const schema = z.strictObject({
  type: z.literal('button'),
  id,
  at,
  seconds: seconds.optional().describe('How long it stays on. Without this, each press turns it on or off'),
});

const statusSchema = z.strictObject({
  on: z.boolean(),
  /** The tick of the latest press. */
  pressedAt: count.nullable(),
});

type Status = StatusOf<typeof statusSchema>;

/** A switch that a robot presses with the grab key. */
export const button = defineKind(
  schema,
  statusSchema,
)({
  purpose: 'A switch that a robot presses with the grab key.',
  example: { at: [4, 2], seconds: 1 },
  start: { on: false, pressedAt: null },
  signal: ({ on }) => on,
  handle: (spec) => toVec(spec.at),
  use(_spec, { seat }, { state }, element): void {
    state.events.push({ type: 'press', body: seat, element });
  },
  update(spec, status, { world: { state }, index }): Status {
    const isPressed = state.events.some((event) => event.type === 'press' && event.element === index);
    if (isPressed) return { on: spec.seconds !== undefined || !status.on, pressedAt: state.tick };
    if (!status.on || spec.seconds === undefined) return status;
    return state.tick - (status.pressedAt ?? 0) < ticksIn(spec.seconds) ? status : { ...status, on: false };
  },
});
