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
} from '@throughline/sim';
import * as z from 'zod';
import { BLOCK_TICKS } from './notes.ts';
import { changesOf, seriesSchema, sumsOf, turnsOf } from './series.ts';

const SEATS = Array.from({ length: MAX_SEATS }, (_, seat) => seat);

/** `state` is the snapshot that the block starts from, or null if the block has none. */
export function packInputs(state: State | null, inputLog: readonly TickInputs[]): Uint8Array {
  const seats = SEATS.map((seat) => {
    const inputs = inputLog.map(({ inputs }) => inputs[seat]).filter((input) => input != null);
    if (inputs.length === 0) return null;
    const column = (part: Exclude<keyof Input, 'order'>): number[] => inputs.map((input) => input[part]);
    const presence = inputLog.map(({ inputs }) => Number(Boolean(inputs[seat])));
    const orders = inputs.flatMap(({ order }, index) => (order ? [[index, order]] : []));
    const keys = [presence, column('moveX'), column('moveY'), column('held')].map(changesOf);
    // A moving aim's low byte is noise and its high byte is steady, so they compress better as separate columns.
    const turns = turnsOf(column('aim'), AIM_STEPS);
    const aim = [8, 0].map((shift) => Uint8Array.from(turns, (turn) => turn >> shift));
    return [...keys, column('pressed'), aim, orders];
  });
  const commands = inputLog.flatMap(({ commands }, index) => (commands.length > 0 ? [[index, commands]] : []));
  return encode([state, seats, commands], { ignoreUndefined: true });
}

const within = (limit: number): z.ZodNumber => z.number().min(-limit).max(limit);
const vec = z.looseObject({ x: within(20_000), y: within(20_000) });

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

const [series, bytes] = [seriesSchema, z.instanceof(Uint8Array).refine(({ length }) => length <= BLOCK_TICKS)];
const aims = z
  .tuple([bytes, bytes])
  .transform(([high, low]) => Array.from(low, (byte, index) => byte + 256 * (high[index] ?? 0)));

const trackSchema = z.tuple([
  // A state's hash depends on the order of its keys, so it is checked and not rebuilt.
  z.custom<State>((state) => plausibleState.safeParse(state).success).nullable(),
  z
    .array(
      z
        .tuple([series, series, series, series, series, aims, z.array(z.tuple([z.int(), sandboxCommandSchema]))])
        .nullable(),
    )
    .length(MAX_SEATS),
  z.array(z.tuple([z.int(), z.array(commandSchema)])),
]);

/** Throws if the track is invalid. */
export function readInputs(body: unknown, ticks: number): { state: State | null; inputLog: TickInputs[] } {
  const [state, seats, commandList] = trackSchema.parse(body);
  const columns = seats.map((seat): (Input | null)[] => {
    if (seat === null) return [];
    const [presence, moveX, moveY, held, aim] = [
      sumsOf(seat[0]),
      sumsOf(seat[1]),
      sumsOf(seat[2]),
      sumsOf(seat[3]),
      sumsOf(seat[5]),
    ];
    const [pressed, orders] = [seat[4], new Map(seat[6])];
    if ([...moveX, ...moveY].some((move) => Math.abs(move) > MOVE_STEPS))
      throw new RangeError('A key is held too hard');
    let index = -1;
    return presence.map((isPresent) => {
      if (!isPresent) return null;
      const order = orders.get(++index);
      const at = (column: readonly number[]): number => column[index] ?? 0;
      return {
        moveX: at(moveX),
        moveY: at(moveY),
        aim: at(aim) & (AIM_STEPS - 1),
        held: at(held),
        pressed: at(pressed),
        ...(order && { order }),
      };
    });
  });
  const commands = new Map(commandList);
  const inputLog = Array.from({ length: ticks }, (_, tick) => ({
    inputs: columns.map((inputs) => inputs[tick] ?? null),
    commands: commands.get(tick) ?? [],
  }));
  return { state, inputLog };
}
