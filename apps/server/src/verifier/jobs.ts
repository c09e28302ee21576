// What the verifier's worker does. Each job is pure, and takes and gives plain data.

import {
  attemptIn,
  fastestSolveIn,
  ProofError,
  playAttempt,
  prove,
  Replay,
  ReplayError,
  type Solve,
} from '@throughline/replay';
import { FileError, readLevel, solutionStates, step, TICK_RATE, TooMuchWork, withinWork } from '@throughline/sim';
import { fingerprintOf } from '../levels/fingerprint.ts';
import { readHostedLevel, workLimitAfter } from '../levels/hosted-level.ts';
import { type CheckedLevel, type HostedRun, type Outcome, Refusal, TOO_HEAVY, type VerifiedSolve } from './results.ts';

/** Units of work for one proof: about ten seconds on a slow core. They are counted, so every machine gives the same verdict. */
const WORK_BUDGET = 200_000_000;

/** Under other rules, a robot may take this many ticks longer to coast into the exit. */
const SPARE_TICKS = TICK_RATE;

const JOBS = {
  checkLevel(text: string, proof: Uint8Array | null): CheckedLevel {
    const level = readHostedLevel(text);
    const checked = { file: level.file, fingerprint: fingerprintOf(level.file) };
    if (level.isSandbox) return { ...checked, proof: null };
    if (proof === null) throw new Refusal('noProof', 'The level needs a proof: a replay in which it is solved.');
    return { ...checked, proof: verified(prove(level, proof, budgetedStep())) };
  },

  clipRun({ level, recordings, startTick, solvedTick, info }: HostedRun): VerifiedSolve | null {
    const attempt = attemptIn(
      recordings.map((bytes) => new Replay(bytes)),
      startTick,
      solvedTick,
    );
    // The room has already paid for these ticks, within its own limits.
    const solve = attempt.hadOthers ? null : playAttempt(readLevel(level), attempt, info);
    return solve?.ticks === solvedTick - startTick ? verified(solve) : null;
  },

  recheck(text: string, bytes: Uint8Array): VerifiedSolve | null {
    const replay = new Replay(bytes);
    const shown = fastestSolveIn(replay);
    const attempt = shown && attemptIn([replay], shown.startTick, shown.solvedTick);
    const solve = attempt && playAttempt(readLevel(text), attempt, replay.info, step, SPARE_TICKS);
    return solve && verified(solve);
  },

  isSolvedBySolution(text: string): boolean {
    const level = readLevel(text);
    const { solution } = level.file;
    if (level.isSandbox || !solution) return level.isSandbox;
    for (const { solvedTick } of solutionStates(level, solution)) if (solvedTick !== null) return true;
    return false;
  },
};

export type Jobs = typeof JOBS;

/** Errors lose their class between threads, so a refusal travels as data. */
export function runJob(name: keyof Jobs, given: readonly unknown[]): Outcome {
  const job = JOBS[name] as (...given: readonly unknown[]) => unknown;
  try {
    return { result: job(...given) };
  } catch (error) {
    const { cause, message } = refusalFor(error);
    return { refusal: { cause, message } };
  }
}

function refusalFor(error: unknown): Pick<Refusal, 'cause' | 'message'> {
  if (error instanceof Refusal || error instanceof ProofError) return error;
  if (error instanceof FileError) return { cause: 'level', message: error.message };
  if (error instanceof ReplayError)
    return { cause: 'unreadable', message: `The replay is of no use: ${error.message}` };
  if (error instanceof TooMuchWork) return TOO_HEAVY;
  throw error;
}

/** A `step` with a room's limit on each tick, and the budget over all of them. */
function budgetedStep(): typeof step {
  let left = WORK_BUDGET;
  return (level, state, inputs, commands) => {
    const limit = Math.min(left, workLimitAfter(state));
    const { result, units } = withinWork(limit, () => step(level, state, inputs, commands));
    left -= units;
    return result;
  };
}

const verified = (solve: Solve): VerifiedSolve => ({ ...solve, replay: Buffer.concat(solve.replay) });
