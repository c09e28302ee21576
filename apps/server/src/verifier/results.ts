// What passes between the server and the verifier's worker.

import type { MatchInfo, ProofCause } from '@throughline/replay';
import type { LevelFile } from '@throughline/sim';

/** A solve that this server has simulated. */
export interface VerifiedSolve {
  readonly ticks: number;
  readonly portals: number;
  /** The seats of the robots that it took. */
  readonly seats: readonly number[];
  /** A whole replay of that attempt alone, which the server recorded. It has nobody's name in it. */
  readonly replay: Uint8Array;
}

export interface CheckedLevel {
  /** Valid, fit for a room, and with its defaults filled in. */
  readonly file: LevelFile;
  readonly fingerprint: string;
  /** Null for a sandbox. */
  readonly proof: VerifiedSolve | null;
}

/** A solve in one of this server's rooms. The ticks are the game's own. */
export interface HostedRun {
  /** The text of the level's file. */
  readonly level: string;
  /** The room's replays that cover it, in order. */
  readonly recordings: readonly Uint8Array[];
  readonly startTick: number;
  readonly solvedTick: number;
  readonly info: MatchInfo;
}

/** Only `busy` may go away by itself. */
export type RefusalCause = ProofCause | 'level' | 'noProof' | 'tooHeavy' | 'busy';

/** Why the verifier turned something down. Its message is for the person who sent it. */
export class Refusal extends Error {
  constructor(
    override readonly cause: RefusalCause,
    message: string,
  ) {
    super(message);
  }
}

export const TOO_HEAVY = {
  cause: 'tooHeavy',
  message: 'The solve is too heavy to check. Try a shorter one, or a level with fewer moving things.',
} as const;

export type Outcome = { readonly result: unknown } | { readonly refusal: Pick<Refusal, 'cause' | 'message'> };
