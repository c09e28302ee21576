// Requests to the server under test.

import { setTimeout as sleep } from 'node:timers/promises';
import { Client, type Room, ServerError } from '@colyseus/sdk';
import { GAME_VERSION, ROOM_TYPE, SERVER_HEADER, type SeatClaim, STALL_MS } from '@throughline/netcode';
import { causeOf } from '../request-failure.ts';
import { UserError } from '../user-error.ts';

/** Milliseconds for each step of a join. A server that is asked for hundreds of rooms at once answers the last late. */
const JOIN_MS = 30_000;

function adviceFor(errorCode: string): string {
  if (/CERT|SIGNATURE/.test(errorCode)) return 'if the certificate is your own, name its file in NODE_EXTRA_CA_CERTS';
  return errorCode.startsWith('ERR_SSL') ? 'check that it speaks HTTPS' : 'check that the server is running';
}

/** Throws a `UserError` unless this version of the game is served at `url`. */
export async function checkTarget(url: string): Promise<void> {
  const answer = await fetch(`${url}/healthz`, { redirect: 'manual', signal: AbortSignal.timeout(STALL_MS) }).catch(
    (error: unknown) => {
      const advice = adviceFor(String(Object(error).cause?.code));
      throw new UserError([`Cannot reach ${url} (${causeOf(error)}); ${advice}.`]);
    },
  );
  await answer.body?.cancel();
  const [version, location] = [answer.headers.get(SERVER_HEADER), answer.headers.get('location')];
  if (location !== null) throw new UserError([`${url} redirects to ${location}; give the game's final address.`]);
  if (version === null || answer.status === 404) {
    const advice = 'give the address of its home screen, with any sub-path';
    throw new UserError([`The game is not served at ${url} (status ${answer.status}); ${advice}.`]);
  }
  if (version !== GAME_VERSION) {
    const versions = `The server plays version ${version} of the rules and messages, and this command ${GAME_VERSION}`;
    throw new UserError([`${versions}; run the command that came with the server.`]);
  }
}

/** Joins the room with this code, or with null creates one. Only the game's own refusals have a `code`. */
export async function joinRoom(url: string, code: string | null, claim: SeatClaim, name: string): Promise<Room> {
  const answer = await fetch(`${url}/matchmake/${code === null ? `create/${ROOM_TYPE}` : `joinById/${code}`}`, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ version: GAME_VERSION, claim, name }),
    redirect: 'manual',
    signal: AbortSignal.timeout(JOIN_MS),
  });
  const text = await answer.text();
  if (!answer.headers.has(SERVER_HEADER)) throw new Error(`a proxy answered with status ${answer.status}`);
  if (!answer.ok) throw new ServerError(answer.status, text.startsWith('{') ? JSON.parse(text).error : text);
  const room = await Promise.race([
    new Client(url).consumeSeatReservation(JSON.parse(text)),
    sleep(JOIN_MS, null, { ref: false }),
  ]);
  if (room === null) throw new Error('the WebSocket did not open');
  room.reconnection.enabled = false;
  return room;
}
