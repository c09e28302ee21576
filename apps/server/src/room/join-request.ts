import { type AuthContext, ServerError } from '@colyseus/core';
import { GAME_VERSION, MAX_PASSWORD_LENGTH, REFUSAL, type SeatClaim, tidyName } from '@throughline/netcode';
import * as z from 'zod';
import { digestOf } from '../saved/format.ts';

/** Long enough not to be guessed. A room keeps only a token's digest, so a saved room can't give the token away. */
const token = z.string().min(16).max(64).transform(digestOf);

const claim = z.object({ pass: token, page: token, attempt: z.int().min(0), isSecond: z.boolean() });

const commonOptions = z.object({
  name: z.string().default(''),
  password: z.string().max(MAX_PASSWORD_LENGTH).default(''),
  pass: token.optional(),
  browser: token.optional(),
  edit: z
    .string()
    .regex(/^(\w{16,64})?$/)
    .optional(),
});

/** How a room recognises a client, since there are no accounts. A program may send neither token. */
export interface ClientIdentity {
  /** Identifies a tab. It is `pass` in the join options, or in the seat claim if there is one. */
  readonly reconnectToken: string | undefined;
  /** The same for every tab of a browser. */
  readonly browserToken: string | undefined;
}

export interface JoinRequest {
  readonly isSpectator: boolean;
  /** Null if the client makes no claim. */
  readonly claim: SeatClaim | null;
  readonly identity: ClientIdentity;
  /** Already passed through `tidyName`. The name and the password are empty if none was given. */
  readonly name: string;
  readonly password: string;
  /** From someone who comes to edit: the id of the document that they have a copy of, or empty if they have none. */
  readonly edit: string | undefined;
}

export interface JoinContext extends AuthContext {
  /** Whether the room may be in another process, which during an upgrade may have another version. */
  readonly mayBeElsewhere?: boolean;
}

export const isQuickMatch = (options: unknown): boolean => Object(options).quick === true;

/** The id of the document that a new room is to edit, if any. Expects options that `readJoinRequest` has accepted. */
export const documentToEdit = (options: unknown): string | undefined =>
  isQuickMatch(options) ? undefined : Object(options).edit;

/** Parses a client's join options. Throws a `ServerError` if they are invalid or from another version. */
export function readJoinRequest(options: unknown): JoinRequest {
  const asked: { version?: unknown; claim?: unknown; watch?: unknown } = Object(options);
  // A program that only reads the lobby predicts nothing, and need not name a version.
  if ((asked.version ?? GAME_VERSION) !== GAME_VERSION) {
    throw new ServerError(REFUSAL.version, 'This page is from another version of the game; reload it.');
  }
  const isSpectator = asked.watch === true;
  const claimed = isSpectator || asked.claim === undefined ? null : claim.safeParse(asked.claim).data;
  if (claimed === undefined) throw new ServerError(REFUSAL.malformed, 'The claim to a seat is not valid.');
  const { data, error } = commonOptions.safeParse({ ...asked });
  if (data === undefined) {
    throw new ServerError(REFUSAL.malformed, `The option “${String(error.issues[0]?.path[0])}” is not valid.`);
  }
  const identity = { reconnectToken: claimed?.pass ?? data.pass, browserToken: data.browser };
  return { isSpectator, claim: claimed, identity, name: tidyName(data.name), password: data.password, edit: data.edit };
}
