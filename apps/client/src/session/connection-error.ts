import { CLOSED_BY_ADMIN, CODE_LENGTH, DISMISSAL, isFinalRefusal, KICKED, REFUSAL } from '@throughline/netcode';
import { ProxyError, whyNoAnswer } from './server-api.ts';

/** The HTTP status of a level that is over the host's limit on uploads. */
const TOO_LARGE = 413;

/** Why a player has no seat, in one sentence, and what they can do about it. */
export interface ConnectionError {
  readonly text: string;
  readonly remedy: 'retry' | 'reclaim' | 'reload' | 'retype' | 'password' | 'none';
  /** Whether they could watch instead. */
  readonly isFull?: boolean;
  /** Whether the room is for editing and the page came to play, or the other way round. */
  readonly isOtherPurpose?: boolean;
  /** The list that is worth offering, since this room or replay can't be had. */
  readonly list?: 'rooms' | 'replays';
  /** Whether the match is over on a server that still runs, so that its replay can be offered. */
  readonly isOver?: boolean;
}

export const NO_ANSWER: ConnectionError = {
  get text() {
    return whyNoAnswer();
  },
  remedy: 'retry',
};

export const NO_MATCH: ConnectionError = {
  text: 'Others kept getting to the free seats first; try again.',
  remedy: 'retry',
};

const closed = (text: string): ConnectionError => ({ text, remedy: 'none', list: 'rooms', isOver: true });

export const ROOM_CLOSED = closed('The room closed while you were disconnected.');

export const UNKNOWN_CHAMBER: ConnectionError = {
  text: 'The room is in a chamber that this page is too old to know; reload it.',
  remedy: 'reload',
};

const REPLACED: ConnectionError = { text: 'This seat is being played in another tab or window.', remedy: 'reclaim' };

export const WAS_KICKED: ConnectionError = { text: KICKED, remedy: 'none', list: 'rooms' };

export function noSuchRoom(code: string): ConnectionError {
  if (code === '') return { text: 'This link has no room code; check that all of it was copied.', remedy: 'retype' };
  const named = code.slice(0, 2 * CODE_LENGTH);
  return { text: `There is no room with the code “${named}”; check the link, or ask for a new one.`, remedy: 'retype' };
}

/** Explains a failure to join. Returns null if the server didn't refuse, so that trying again may work. */
export function explainRefusal(error: unknown, ifNoRoom: ConnectionError): ConnectionError | null {
  const { code, message: text } = error as { code?: number; message: string };
  if (code === REFUSAL.noRoom) return ifNoRoom;
  if (code === REFUSAL.replaced) return REPLACED;
  if (code === REFUSAL.kicked) return WAS_KICKED;
  if (code === REFUSAL.otherPurpose) return { text, remedy: 'none', isOtherPurpose: true };
  if (code === REFUSAL.locked) return { text, remedy: 'retry', list: 'rooms' };
  if (code === REFUSAL.password || code === REFUSAL.tooManyGuesses) return { text, remedy: 'password' };
  if (code === REFUSAL.level || code === TOO_LARGE) return { text, remedy: 'none' };
  if (code === REFUSAL.version || code === REFUSAL.malformed) return { text, remedy: 'reload' };
  if (code === REFUSAL.full) return { text, remedy: 'retry', isFull: true, list: 'rooms' };
  return isFinalRefusal(code) ? { text, remedy: 'retry' } : null;
}

/** Explains a refusal by a server limit or a proxy. These are temporary, so a player who is rejoining keeps trying. */
export function explainLimit(error: unknown): ConnectionError | null {
  if (error instanceof ProxyError) {
    const text = `The server did not answer; a proxy on the way to it answered with status ${error.status}.`;
    return { text, remedy: 'retry' };
  }
  const { code, message: text } = error as { code?: number; message: string };
  return code === REFUSAL.tooMany || code === REFUSAL.unavailable ? { text, remedy: 'retry' } : null;
}

/** Explains a close code that tells the page not to rejoin. */
export function explainDismissal(code: number): ConnectionError {
  if (code === DISMISSAL.tooHeavy) {
    return closed('The room was closed, because too much was moving at once for the server.');
  }
  if (code === DISMISSAL.closed) return closed('The room has closed, since nobody was playing.');
  if (code === DISMISSAL.byAdmin) return closed(CLOSED_BY_ADMIN);
  if (code === DISMISSAL.kicked) return WAS_KICKED;
  if (code === DISMISSAL.givenUp) return { text: 'This robot is no longer yours.', remedy: 'retry' };
  return REPLACED;
}
