// Each block's note: uncompressed metadata, with all that a list of replays or a scrub bar needs.

import { AIM_STEPS, commandSchema, type GameEvent, MAX_SEATS, MOVE_STEPS, TICK_RATE } from '@throughline/sim';
import * as z from 'zod';

/** Ticks in a block, at most. A crash loses no more than this, and a seek decodes no more. */
export const BLOCK_TICKS = 5 * TICK_RATE;

const count = z.int().min(0);
const seat = count.lt(MAX_SEATS);
const name = z.string().max(200);
const tickRange = { from: count, ticks: count.max(BLOCK_TICKS) };

const info = z.object({
  /** When the match began, in ISO 8601. */
  date: z.iso.datetime(),
  /** The id of the campaign's chamber, if it is one. */
  chamber: z.string().max(64).nullable(),
});

export type MatchInfo = z.output<typeof info>;

const move = z.int().min(-MOVE_STEPS).max(MOVE_STEPS);

/** The inputs and commands of the tick that led to a replay's first state, if its recording began just after that tick. */
const opening = z.object({
  inputs: z
    .array(z.object({ moveX: move, moveY: move, aim: count.lt(AIM_STEPS), held: count, pressed: count }).nullable())
    .max(MAX_SEATS),
  commands: z.array(commandSchema),
});

const markerType = z.enum(['portal', 'death', 'checkpoint', 'solved', 'restart']);

export interface Marker {
  readonly tick: number;
  readonly type: z.output<typeof markerType>;
  readonly seat: number | null;
}

export const noteSchema = z.discriminatedUnion('type', [
  /** The head block's body is the level file. `firstTick` is the game's tick at the replay's tick 0. */
  z.object({
    type: z.literal('head'),
    ...info.shape,
    rules: count,
    firstTick: count,
    // A replay still plays without it, so one that a later release wrote differently is no damage.
    opening: opening.optional().catch(undefined),
    isClip: z.boolean().optional(),
  }),
  /** A block of inputs. `hasState` says whether it begins with a snapshot, and `hash` is of the state that it ends on. */
  z.object({ type: z.literal('frames'), ...tickRange, hasState: z.boolean(), hash: count }),
  /** Markers and `joins` count their ticks from `from`. `players` has the names that changed during the block. */
  z.object({
    type: z.literal('scenes'),
    ...tickRange,
    markers: z.array(z.tuple([count.max(BLOCK_TICKS), markerType, seat.nullable()])),
    players: z.array(z.tuple([seat, name])).max(MAX_SEATS),
    joins: z.array(z.tuple([count.max(BLOCK_TICKS), seat, name])).optional(),
  }),
  z.object({ type: z.literal('end') }),
]);

export type Note<Type extends string = string> = Extract<z.output<typeof noteSchema>, { type: Type }>;

/** What an event puts on the scrub bar, if anything. */
export function markOf(event: GameEvent): [Marker['type'], Marker['seat']] | null {
  if (event.type === 'shot' && event.refused === null) return ['portal', event.body];
  if (event.type === 'loss' && event.body < MAX_SEATS) return ['death', event.body];
  if (event.type === 'checkpoint') return ['checkpoint', event.body];
  return event.type === 'solved' || event.type === 'restart' ? [event.type, null] : null;
}
