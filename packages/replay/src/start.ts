// Where a replay begins, and which of its solves is the fastest.

import { type Command, hashState, type State, startState, step } from '@throughline/sim';
import { DamageError, orDamaged } from './blocks.ts';
import { readInputs } from './input-track.ts';
import type { Replay } from './replay.ts';
import { whyNotSimulable } from './simulate.ts';

/**
 * - `start`: the level's own first state, or the state that the file's opening tick makes of it.
 * - `midGame`: a later moment of an attempt.
 * - `edited`: it claims to be the start, and is not.
 * - `unknown`: it claims to be the start, under rules that can't be simulated.
 */
export type Start = 'start' | 'midGame' | 'edited' | 'unknown';

/** Judges a replay's first state against the level in its own file. */
export function startOf(replay: Replay): Start {
  const { tick, startTick } = replay.sceneAt(0);
  if (tick - startTick > (replay.opening ? 1 : 0)) return 'midGame';
  if (whyNotSimulable(replay) !== null) return 'unknown';
  try {
    return orDamaged(() => isTrueStart(replay)) ? 'start' : 'edited';
  } catch (error) {
    if (error instanceof DamageError) return 'edited';
    throw error;
  }
}

/** The state that the file holds for its tick 0. Nothing vouches for it. */
export function firstStateOf({ inputBlocks: [block] }: Replay): State | null {
  return block ? orDamaged(() => readInputs(block.body(), block.note.ticks)).state : null;
}

function isTrueStart(replay: Replay): boolean {
  const [{ level, opening, firstTick }, first] = [replay, firstStateOf(replay)];
  if (first === null) return false;
  const seats = first.robots.map(({ seat }) => seat);
  const absences = first.robots.flatMap(({ seat, isAway }): Command[] => (isAway ? [{ type: 'away', seat }] : []));
  const expected = opening
    ? step(level, startState(level, seats, firstTick - 1), opening.inputs, [...absences, ...opening.commands])
    : startState(level, seats, firstTick);
  return hashState(expected) === hashState(first);
}

/** A solve as a file's scenes show it. `startTick` and `solvedTick` are the game's own, not the replay's. */
export interface ShownSolve {
  readonly startTick: number;
  readonly solvedTick: number;
  readonly ticks: number;
  readonly portals: number;
}

/** It reads only the scenes, so it works under any rules, and proves nothing. */
export function fastestSolveIn(replay: Replay): ShownSolve | null {
  let fastest: ShownSolve | null = null;
  // The first scene's events have no markers.
  for (const time of [0, ...replay.markers.flatMap(({ type, tick }) => (type === 'solved' ? tick : []))]) {
    const { tick, startTick, solvedTick, shots } = replay.sceneAt(time);
    if (solvedTick !== tick || solvedTick - startTick >= (fastest?.ticks ?? Infinity)) continue;
    fastest = { startTick, solvedTick, ticks: solvedTick - startTick, portals: shots };
  }
  return fastest;
}
