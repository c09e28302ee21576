import { ServerError } from '@colyseus/core';
import { type Claim, GAME_VERSION, REFUSAL } from '@throughline/netcode';
import * as z from 'zod';

/** Long enough not to be guessed, and short enough to keep. */
const token = z.string().min(16).max(64);

const claim = z.object({ pass: token, page: token, attempt: z.int().min(0), isSecond: z.boolean() });

interface JoinRequest {
  readonly isWatcher: boolean;
  /** Null if it makes none. */
  readonly claim: Claim | null;
}

/** What a client's join options ask for. Throws the refusal of options that won't do. */
export function readJoinRequest(options: unknown): JoinRequest {
  const asked: { version?: unknown; claim?: unknown; watch?: unknown } = Object(options);
  // A program that only reads the lobby predicts nothing, and need not name a version.
  if ((asked.version ?? GAME_VERSION) !== GAME_VERSION) {
    throw new ServerError(REFUSAL.version, 'This page is from another version of the game; reload it.');
  }
  const isWatcher = asked.watch === true;
  if (isWatcher || asked.claim === undefined) return { isWatcher, claim: null };
  const { data } = claim.safeParse(asked.claim);
  if (data === undefined) throw new ServerError(REFUSAL.malformed, 'The claim to a seat is not valid.');
  return { isWatcher, claim: data };
}
