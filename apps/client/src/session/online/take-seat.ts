import { isRoomCode, type SeatClaim } from '@throughline/netcode';
import type { Controls } from '../../engine/input/controls.ts';
import { randomToken } from '../../lib/random-token.ts';
import {
  type ConnectionError,
  explainLimit,
  explainRefusal,
  NO_ANSWER,
  NO_MATCH,
  noSuchRoom,
} from '../connection-error.ts';
import { QUICK_MATCH, reconnectTokenFor, saveReconnectToken } from './credentials.ts';
import { fetchHostedLevels } from './hosted-levels.ts';
import { joinRoom, type OpeningLevel } from './join-room.ts';
import { OnlineSeat } from './online-seat.ts';

/** Attempts at a quick match. Someone with a link may take the reserved seat first, or the host may lock the room. */
const QUICK_TRIES = 3;

/** Joins the room with this code or any for `QUICK_MATCH`, or with null creates one. */
export async function takeSeat(
  code: string | null,
  controls: Controls,
  level?: OpeningLevel,
): Promise<OnlineSeat | ConnectionError> {
  if (code !== QUICK_MATCH) return tryOnce(code, controls, level);
  for (let tries = 0; tries < QUICK_TRIES; tries++) {
    const seat = await tryOnce(code, controls);
    if (seat instanceof OnlineSeat || !(seat.list === 'rooms' || seat.remedy === 'password')) return seat;
  }
  return NO_MATCH;
}

async function tryOnce(
  asked: string | null,
  controls: Controls,
  level?: OpeningLevel,
): Promise<OnlineSeat | ConnectionError> {
  const code = asked === QUICK_MATCH ? null : asked;
  if (code !== null && !isRoomCode(code)) return noSuchRoom(code);
  const token = code === null ? randomToken() : reconnectTokenFor(code);
  const claim: SeatClaim = { pass: token, page: randomToken(), attempt: 0, isSecond: false };
  try {
    const room = await joinRoom(asked, { claim }, level);
    void fetchHostedLevels();
    saveReconnectToken(room.roomId, token);
    const seat = new OnlineSeat(room, claim, controls);
    if (typeof level === 'object' && level.isLocked) seat.room.send({ type: 'lock', isLocked: true });
    return seat;
  } catch (error) {
    return explainRefusal(error, code === null ? NO_ANSWER : noSuchRoom(code)) ?? explainLimit(error) ?? NO_ANSWER;
  }
}
