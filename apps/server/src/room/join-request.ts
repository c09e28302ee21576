import { ServerError } from '@colyseus/core';
import { GAME_VERSION, MAX_PASSWORD_LENGTH, REFUSAL, type SeatClaim, tidyName } from '@throughline/netcode';
import * as z from 'zod';

/** Long enough not to be guessed, and short enough to keep. */
const token = z.string().min(16).max(64);

const claim = z.object({ pass: token, page: token, attempt: z.int().min(0), isSecond: z.boolean() });

const introduction = z.object({
  name: z.string().default(''),
  password: z.string().max(MAX_PASSWORD_LENGTH).default(''),
  pass: token.optional(),
  browser: token.optional(),
});

/** Someone at a room, as far as it can tell with no accounts. A program may give neither token. */
export interface Visitor {
  /** Of their tab: the one in their claim, if they make one. */
  readonly pass: string | undefined;
  readonly browser: string | undefined;
}

export interface JoinRequest {
  readonly isWatcher: boolean;
  /** Null if it makes none. */
  readonly claim: SeatClaim | null;
  readonly visitor: Visitor;
  /** Tidied. Each is empty if none was given. */
  readonly name: string;
  readonly password: string;
}

export const isQuickMatch = (options: unknown): boolean => Object(options).quick === true;

/** What a client's join options ask for. Throws the refusal of options that won't do. */
export function readJoinRequest(options: unknown): JoinRequest {
  const asked: { version?: unknown; claim?: unknown; watch?: unknown } = Object(options);
  // A program that only reads the lobby predicts nothing, and need not name a version.
  if ((asked.version ?? GAME_VERSION) !== GAME_VERSION) {
    throw new ServerError(REFUSAL.version, 'This page is from another version of the game; reload it.');
  }
  const isWatcher = asked.watch === true;
  const claimed = isWatcher || asked.claim === undefined ? null : claim.safeParse(asked.claim).data;
  if (claimed === undefined) throw new ServerError(REFUSAL.malformed, 'The claim to a seat is not valid.');
  const { data, error } = introduction.safeParse({ ...asked });
  if (data === undefined) {
    throw new ServerError(REFUSAL.malformed, `The option “${String(error.issues[0]?.path[0])}” is not valid.`);
  }
  const visitor = { pass: claimed?.pass ?? data.pass, browser: data.browser };
  return { isWatcher, claim: claimed, visitor, name: tidyName(data.name), password: data.password };
}
