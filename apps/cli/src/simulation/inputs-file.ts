import { BUTTON, type Button, checkShape, FileError, MAX_SEATS, readJson, TICK_RATE } from '@throughline/sim';
import * as z from 'zod';
import { MAX_SECONDS } from './limits.ts';

/** The version of the inputs file that this release reads. */
const INPUTS_FORMAT = 1;

/** The most faults that one list reports. It is more than a file's error shows. */
const MAX_FAULTS = 100;

/** A list of any length. zod spreads a list's faults into the arguments of one call, so too many overflow the stack. */
function listOf<Item extends z.ZodType>(item: Item): z.ZodArray<Item> {
  return z.array(item).superRefine((_, { issues }) => void issues.splice(MAX_FAULTS), { when: () => true });
}

const axis = z.number().min(-1).max(1);
const buttons = listOf(z.enum(Object.keys(BUTTON) as Button[]));

const stepSchema = z.strictObject({
  time: z.number().min(0).max(MAX_SECONDS),
  move: z.tuple([axis, axis]).optional(),
  aim: z.number().min(-360).max(360).optional(),
  hold: buttons.optional(),
  press: buttons.optional(),
});

const inputsSchema = z.strictObject({
  format: z.literal(INPUTS_FORMAT),
  players: z
    .array(z.strictObject({ steps: listOf(stepSchema) }))
    .min(1)
    .max(MAX_SEATS),
});

type Step = z.output<typeof stepSchema>;

/** One player's steps, each under the number of ticks that pass before it. */
export type Script = ReadonlyMap<number, Step>;

/** Reads the text of an inputs file, as one script for each seat. Throws a `FileError`. */
export function readInputs(text: string): Script[] {
  return readJson(text, (data) => {
    const { players } = checkShape(inputsSchema, INPUTS_FORMAT, data);
    const problems = players.flatMap(({ steps }, seat) => checkOrder(steps, seat));
    if (problems.length > 0) throw new FileError(problems);
    return players.map(({ steps }) => new Map(steps.map((step) => [tickOf(step), step])));
  });
}

function tickOf(step: Step): number {
  return Math.round(step.time * TICK_RATE);
}

/** Steps must be on different ticks: a tick has one aim, so merging two steps could fire a shot the wrong way. */
function checkOrder(steps: readonly Step[], seat: number): FileError['problems'] {
  return steps.flatMap((step, index) => {
    const before = steps[index - 1];
    if (before === undefined || tickOf(step) > tickOf(before)) return [];
    const cause = `must be at least a tick (1/${TICK_RATE} s) after the step before, at ${before.time}, but is ${step.time}`;
    return [{ path: ['players', seat, 'steps', index, 'time'], cause }];
  });
}
