// The players' inputs for one block of ticks. Under the same rules they reproduce the game exactly.

import { encode } from '@msgpack/msgpack';
import type { TickInputs } from '@throughline/netcode';
import {
  AIM_STEPS,
  commandSchema,
  type Input,
  LIMITS,
  MAX_SEATS,
  MOVE_STEPS,
  type State,
  sandboxCommandSchema,
  vecSchema,
} from '@throughline/sim';
import * as z from 'zod';
import { type Column, PLAIN, packTable, Table, unpackTable } from './table.ts';

const SEATS = Array.from({ length: MAX_SEATS }, (_, seat) => seat);

/** 1 if the seat has an input on that tick, and then `moveX`, `moveY`, `held`, `pressed` and `aim`. */
export const INPUT_COLUMNS: readonly Column[] = [
  PLAIN,
  PLAIN,
  PLAIN,
  PLAIN,
  PLAIN,
  { isSmooth: false, period: AIM_STEPS },
];

/** Collects one block's inputs. */
export class InputTrack {
  private readonly seats: { readonly table: Table; readonly orders: [number, unknown][] }[] = [];
  private readonly commands: [number, unknown][] = [];
  private ticks = 0;

  add({ inputs, commands }: TickInputs): void {
    for (let seat = 0; seat < inputs.length; seat++) {
      const input = inputs[seat];
      if (input) this.addInput(seat, input);
    }
    if (commands.length > 0) this.commands.push([this.ticks, commands]);
    this.ticks++;
  }

  /** `state` is the snapshot that the block starts from, or null if the block has none. */
  pack(state: State | null): Uint8Array {
    const seats = SEATS.map((seat) => {
      const found = this.seats[seat];
      if (!found) return null;
      found.table.rows = this.ticks;
      return [packTable(found.table), found.orders];
    });
    return encode([state, seats, this.commands], { ignoreUndefined: true });
  }

  private addInput(seat: number, { moveX, moveY, held, pressed, aim, order }: Input): void {
    this.seats[seat] ??= { table: new Table(INPUT_COLUMNS), orders: [] };
    const { table, orders } = this.seats[seat];
    const { cells } = table;
    const at = this.ticks * INPUT_COLUMNS.length;
    cells[at] = 1;
    cells[at + 1] = moveX;
    cells[at + 2] = moveY;
    cells[at + 3] = held;
    cells[at + 4] = pressed;
    cells[at + 5] = aim;
    if (order) orders.push([this.ticks, order]);
  }
}

const within = (limit: number): z.ZodNumber => z.number().min(-limit).max(limit);
const vec = vecSchema(within(20_000)).loose();

/** Checks only what could make a step run for ever. Any other fault makes the step throw, or gives the wrong hash. */
const plausibleState = z.looseObject({
  robots: z.array(z.unknown()).max(MAX_SEATS),
  bodies: z
    .array(
      z.looseObject({
        position: vec,
        velocity: vec,
        spin: within(100),
        owed: within(1),
        scale: z.number().min(0.2).max(5),
        build: z.looseObject({ size: z.number().min(0.1).max(8), aspect: z.number().min(1).max(80) }),
      }),
    )
    .max(2 * LIMITS.movingBodies + MAX_SEATS),
});

const commandsSchema = z.array(z.tuple([z.int(), z.array(commandSchema)]));

const trackSchema = z.tuple([
  // A state's hash depends on the order of its keys, so it is checked and not rebuilt.
  z.custom<State>((state) => plausibleState.safeParse(state).success).nullable(),
  z
    .array(z.tuple([z.instanceof(Uint8Array), z.array(z.tuple([z.int(), sandboxCommandSchema]))]).nullable())
    .length(MAX_SEATS),
  commandsSchema,
]);

/** Throws if the track is invalid. Format 1 was written only under earlier rules, so its inputs are never read. */
export function readInputs(body: unknown, ticks: number): { state: State | null; inputLog: TickInputs[] } {
  const [state, seats, commandList] = trackSchema.parse(body);
  const bySeat = seats.map(
    (seat) => seat && { cells: unpackTable(INPUT_COLUMNS, ticks, seat[0]).cells, orders: new Map(seat[1]) },
  );
  const commands = new Map(commandList);
  const inputLog = Array.from({ length: ticks }, (_, tick) => ({
    inputs: bySeat.map((seat) => seat && inputAt(seat.cells, tick, seat.orders.get(tick))),
    commands: commands.get(tick) ?? [],
  }));
  return { state, inputLog };
}

function inputAt(cells: Int32Array, tick: number, order: Input['order']): Input | null {
  const row = cells.subarray(tick * INPUT_COLUMNS.length);
  const [isPresent, moveX = 0, moveY = 0, held = 0, pressed = 0, aim = 0] = row;
  if (Math.max(Math.abs(moveX), Math.abs(moveY)) > MOVE_STEPS) throw new RangeError('A key is held too hard');
  return isPresent ? { moveX, moveY, aim: aim & (AIM_STEPS - 1), held, pressed, ...(order && { order }) } : null;
}

/** `[index, commands]` for each tick that has any, from a track of any format. Throws if they are invalid. */
export const readCommands = (body: unknown): z.output<typeof commandsSchema> =>
  z.tuple([z.unknown(), z.unknown(), commandsSchema]).parse(body)[2];

/** An input without its sandbox command. */
export function withoutOrder(input: Input | null): Input | null {
  if (!input) return null;
  const { moveX, moveY, aim, held, pressed } = input;
  return { moveX, moveY, aim, held, pressed };
}
