import * as z from 'zod';
import { checkShape } from '../files/check-shape.ts';
import { FileError, type Path, type Problem } from '../files/problems.ts';
import { readJson } from '../files/read-json.ts';
import { LIMITS, MAX_SEATS } from '../limits.ts';
import { BUTTON, type Button } from '../player/input.ts';
import { TICK_RATE } from '../time.ts';

/** The version of the inputs file that this release reads. */
export const INPUTS_FORMAT = 1;

/** The most faults that one list reports. It is more than a file's error shows. */
const MAX_FAULTS = 100;

/** A list of any length. zod spreads a list's faults into the arguments of one call, so too many overflow the stack. */
function listOf<Item extends z.ZodType>(item: Item): z.ZodArray<Item> {
  return z.array(item).superRefine((_, { issues }) => void issues.splice(MAX_FAULTS), { when: () => true });
}

const axis = z.number().min(-1).max(1);
const buttons = listOf(z.enum(Object.keys(BUTTON) as Button[]));

const stepSchema = z.strictObject({
  time: z.number().min(0).max(LIMITS.runSeconds),
  move: z.tuple([axis, axis]).optional(),
  aim: z.number().min(-360).max(360).optional(),
  hold: buttons.optional(),
  press: buttons.optional(),
});

export const inputsSchema = z.strictObject({
  format: z.literal(INPUTS_FORMAT),
  players: z
    .array(z.strictObject({ steps: listOf(stepSchema) }))
    .min(1)
    .max(MAX_SEATS),
});

const fileSchema = inputsSchema.extend({ firstSeat: z.int().min(0).lt(MAX_SEATS).default(0) });

export type InputsFile = z.output<typeof inputsSchema>;
export type Step = z.output<typeof stepSchema>;

/** One player's steps, each under the number of ticks that pass before it. */
export type Script = ReadonlyMap<number, Step>;

/** Reads the text of an inputs file, as one script for each seat, or null if that is empty. Throws a `FileError`. */
export function readInputs(text: string): (Script | null)[] {
  return readJson(text, (data) => {
    const file = checkShape(fileSchema, INPUTS_FORMAT, data);
    const problems = checkOrder(file, []);
    const most = MAX_SEATS - file.players.length;
    if (file.firstSeat > most) {
      problems.push({
        path: ['firstSeat'],
        cause: `must be at most ${most} to seat every player, but is ${file.firstSeat}`,
      });
    }
    if (problems.length > 0) throw new FileError(problems);
    return [...Array(file.firstSeat).fill(null), ...scriptsOf(file)];
  });
}

export function scriptsOf({ players }: InputsFile): Script[] {
  return players.map(({ steps }) => new Map(steps.map((step) => [tickOf(step), step])));
}

export function tickOf(step: Step): number {
  return Math.round(step.time * TICK_RATE);
}

/** Steps must be on different ticks: a tick has one aim, so merging two steps could fire a shot the wrong way. */
export function checkOrder({ players }: InputsFile, within: Path): Problem[] {
  return players.flatMap(({ steps }, seat) =>
    steps.flatMap((step, index) => {
      const before = steps[index - 1];
      if (before === undefined || tickOf(step) > tickOf(before)) return [];
      const cause = `must be at least a tick (1/${TICK_RATE} s) after the step before, at ${before.time}, but is ${step.time}`;
      return [{ path: [...within, 'players', seat, 'steps', index, 'time'], cause }];
    }),
  );
}
