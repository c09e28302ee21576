// Judges whether a replay proves that a level can be solved. Only its inputs are believed: they are simulated from the
// level's own first state. Everything else in the file serves to find the solve, and to name the cause of a refusal.

import { type Level, LIMITS, playedTextOf, RULES_VERSION, step, TICK_RATE } from '@throughline/sim';
import { attemptIn } from './attempt.ts';
import { ReplayError } from './blocks.ts';
import { Replay } from './replay.ts';
import { playAttempt, type Solve } from './solve.ts';
import { fastestSolveIn, startOf } from './start.ts';

export const PROOF_LIMITS = {
  /** The solve, from the last restart. */
  solveTicks: LIMITS.solutionSeconds * TICK_RATE,
  /** The whole file, which is as long as a room's replay gets. */
  fileTicks: 2 * 3600 * TICK_RATE,
  /** The game's own count of ticks, which is two years of one room. Far higher, adding a tick would change nothing. */
  firstTick: 2 ** 32,
} as const;

const MESSAGES = {
  unreadable: 'The proof is not a replay that can be read',
  otherRules: 'The proof was played under other rules. Solve the level again in this version.',
  otherLevel: 'The proof is a replay of another level. Solve the level again as it is now.',
  cutShort: 'The proof is cut short or damaged. Save the replay again, whole.',
  clip: 'The proof is a clip. Send the whole replay that it was cut from.',
  takeOver: 'The proof begins in the middle of a game, as a take-over does. Solve the level from its start.',
  editedStart: 'The proof has an edited first state, which is not how the level starts.',
  sandboxCommands: 'The proof has sandbox commands in it. Solve the level without them.',
  tooLong: `The proof is too long: the limits are ${LIMITS.solutionSeconds / 60} minutes for the solve, and 2 hours for the file.`,
  unfinished: 'The proof is unfinished: its inputs do not bring every robot to the exit.',
  leftEarly: 'The proof needs a player who left before the exit. Solve the level with everyone there at the end.',
} as const;

export type ProofCause = keyof typeof MESSAGES;

/** Its message is for the person who sent the proof. */
export class ProofError extends Error {
  constructor(
    override readonly cause: ProofCause,
    detail?: string,
  ) {
    super(detail ? `${MESSAGES[cause]}: ${detail}` : MESSAGES[cause]);
  }
}

/** Gives the fastest solve in a replay of `level`, simulated afresh, or throws a `ProofError`. */
export function prove(level: Level, bytes: Uint8Array, stepper: typeof step = step): Solve {
  const replay = open(bytes);
  if (replay.rules !== RULES_VERSION) throw new ProofError('otherRules');
  if (playedTextOf(replay.level.file) !== playedTextOf(level.file)) throw new ProofError('otherLevel');
  if (replay.isClip) throw new ProofError('clip');
  if (replay.ticks > PROOF_LIMITS.fileTicks) throw new ProofError('tooLong');
  const shown = fastestSolveIn(replay);
  if (!replay.complete) throw new ProofError('cutShort');
  if (replay.firstTick > PROOF_LIMITS.firstTick) throw new ProofError('editedStart');

  // After a restart, the first state no longer matters.
  const { startTick, solvedTick, tick } = shown ? { ...shown, tick: shown.solvedTick } : replay.sceneAt(replay.ticks);
  const start = startTick > replay.firstTick ? 'start' : startOf(replay);
  if (start !== 'start') throw new ProofError(start === 'midGame' ? 'takeOver' : 'editedStart');
  if (tick - startTick > PROOF_LIMITS.solveTicks) throw new ProofError(shown ? 'tooLong' : 'unfinished');
  if (replay.ticks === 0) throw new ProofError('unfinished');

  const attempt = orRefuse('cutShort', () => attemptIn([replay], startTick, solvedTick ?? tick));
  if (attempt.hadOrders) throw new ProofError('sandboxCommands');
  const solve = playAttempt(level, attempt, { date: replay.info.date, chamber: null }, stepper);
  if (solve === null) throw new ProofError(shown && attempt.hadOthers ? 'leftEarly' : 'unfinished');
  return solve;
}

function open(bytes: Uint8Array): Replay {
  try {
    return new Replay(bytes);
  } catch (error) {
    if (!(error instanceof ReplayError)) throw error;
    throw error.message.includes('cut short')
      ? new ProofError('cutShort')
      : new ProofError('unreadable', error.message);
  }
}

function orRefuse<Result>(cause: ProofCause, read: () => Result): Result {
  try {
    return read();
  } catch (error) {
    throw error instanceof ReplayError ? new ProofError(cause) : error;
  }
}
