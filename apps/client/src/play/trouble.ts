import { CloseCode, ErrorCode } from '@colyseus/sdk';
import { CODE_LENGTH, DISMISSAL, KICKED, REFUSAL } from '@throughline/netcode';

/** Why a player has no seat, in one sentence, and what they can do about it. */
export interface Trouble {
  readonly text: string;
  readonly remedy: 'retry' | 'reclaim' | 'reload' | 'retype' | 'password' | 'none';
  /** Whether they could watch instead. */
  readonly isFull?: boolean;
  /** Whether this room is shut to them, so that another is worth offering. */
  readonly isShut?: boolean;
}

export const NO_ANSWER: Trouble = {
  text: 'The server did not answer; check that it is still running.',
  remedy: 'retry',
};

export const NO_MATCH: Trouble = { text: 'Others kept getting to the free seats first; try again.', remedy: 'retry' };

export const ROOM_CLOSED: Trouble = { text: 'The room closed while you were disconnected.', remedy: 'none' };

export const UNKNOWN_CHAMBER: Trouble = {
  text: 'The room is in a chamber that this page is too old to know; reload it.',
  remedy: 'reload',
};

const REPLACED: Trouble = { text: 'This seat is being played in another tab or window.', remedy: 'reclaim' };

const PUT_OUT: Trouble = { text: KICKED, remedy: 'none', isShut: true };

export function noSuchRoom(code: string): Trouble {
  if (code === '') return { text: 'This link has no room code; check that all of it was copied.', remedy: 'retype' };
  const named = code.slice(0, 2 * CODE_LENGTH);
  return { text: `There is no room with the code “${named}”; check the link, or ask for a new one.`, remedy: 'retype' };
}

/** What a failure to join means. Null if the server didn't refuse, so that trying again may work. */
export function refusalIn(error: unknown, ifNoRoom: Trouble): Trouble | null {
  const { code, message: text } = error as { code?: number; message: string };
  if (code === ErrorCode.MATCHMAKE_INVALID_ROOM_ID) return ifNoRoom;
  if (code === REFUSAL.replaced) return REPLACED;
  if (code === REFUSAL.kicked) return PUT_OUT;
  if (code === REFUSAL.locked) return { text, remedy: 'retry', isShut: true };
  if (code === REFUSAL.password || code === REFUSAL.guesses) return { text, remedy: 'password' };
  if (code === REFUSAL.level) return { text, remedy: 'none' };
  if (code === REFUSAL.version || code === REFUSAL.malformed) return { text, remedy: 'reload' };
  if (code === REFUSAL.full) return { text, remedy: 'retry', isFull: true, isShut: true };
  return code === REFUSAL.crowded || code === REFUSAL.notAlone ? { text, remedy: 'retry' } : null;
}

/** A refusal by one of the server's limits. These pass, so a player who is rejoining just keeps trying. */
export function limitIn(error: unknown): Trouble | null {
  const { code, message: text } = error as { code?: number; message: string };
  return code === REFUSAL.tooMany || code === REFUSAL.unavailable ? { text, remedy: 'retry' } : null;
}

/** What a connection's close code means. Null if it merely dropped. */
export function dismissalIn(code: number): Trouble | null {
  if (code === CloseCode.SERVER_SHUTDOWN) return { text: 'The host has stopped the server.', remedy: 'none' };
  if (code === DISMISSAL.tooHeavy) {
    return { text: 'The room was closed, because too much was moving at once for the server.', remedy: 'none' };
  }
  if (code === CloseCode.CONSENTED) return { text: 'The room has closed, since nobody was playing.', remedy: 'none' };
  if (code === DISMISSAL.kicked) return PUT_OUT;
  if (code === DISMISSAL.givenUp) return { text: 'This robot is no longer yours.', remedy: 'retry' };
  return code === DISMISSAL.replaced ? REPLACED : null;
}
