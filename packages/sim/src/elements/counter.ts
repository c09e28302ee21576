import * as z from 'zod';
import { at, id, switchIds } from '../level/fields.ts';
import { defineKind } from './kind.ts';
import { count, type StatusOf, switchStatus } from './status.ts';

/** Two figures are all that its face has room for. */
const MAX_TARGET = 99;

const schema = z.strictObject({
  type: z.literal('counter'),
  id,
  at,
  inputs: switchIds.describe('The ids of the switches that add one each time that they come on'),
  resets: switchIds.describe('The ids of the switches that put it back to zero'),
  target: z.int().min(1).max(MAX_TARGET).default(3).describe('The count that turns it on'),
});

const statusSchema = switchStatus.extend({
  count: count.max(MAX_TARGET),
  /** The indices of the inputs that were on, so that one which stays on counts once. */
  counted: z.array(count),
});

/** A switch that comes on once its inputs have, often enough. It stops at its target, and a reset wins. */
export const counter = defineKind(
  schema,
  statusSchema,
)({
  purpose: 'It counts the times that its inputs come on, and is on at its target.',
  example: { at: [9, 6], inputs: ['switch'] },
  start: { on: false, count: 0, counted: [] },
  signal: ({ on }) => on,
  update({ target }, status, { world: { level }, index, signals }): StatusOf<typeof statusSchema> {
    const counted = level.wires[index]?.filter((source) => signals[source]) ?? [];
    const added = counted.filter((source) => !status.counted.includes(source)).length;
    const isReset = level.resets[index]?.some((source) => signals[source]);
    const count = isReset ? 0 : Math.min(target, status.count + added);
    return { on: count === target, count, counted };
  },
});
