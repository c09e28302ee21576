// Colyseus's own `joinOrCreate` knows only a count of connections: not spectators, held seats, passwords or kicks.

import { setTimeout as sleep } from 'node:timers/promises';
import { matchMaker } from '@colyseus/core';
import { ROOM_TYPE } from '@throughline/netcode';
import type { GameRoom } from '../room/game-room.ts';
import { type ClientIdentity, isQuickMatch, readJoinRequest } from '../room/join-request.ts';
import { roomsSeekingPlayers } from './room-list.ts';

/** A lock that every process shares, as a counter in Colyseus's presence. Whoever raises it to 1 may open a room. */
const LOCK = ['quick-match', 'turn'] as const;

/** Milliseconds between searches while someone else holds the lock, and after which their process is assumed dead. */
const [POLL_MS, LOCK_TIMEOUT_MS] = [40, 5000];

/** Answers `joinOrCreate` with `quick: true`. Call it before `guardMatchmaking`, so that the limits are checked first. */
export function offerQuickMatch(): void {
  const { controller } = matchMaker;
  const invoke = controller.invokeMethod.bind(controller);
  controller.invokeMethod = async (method, type, options, context) => {
    if (method !== 'joinOrCreate' || type !== ROOM_TYPE || !isQuickMatch(options)) {
      return invoke(method, type, options, context);
    }
    const { identity } = readJoinRequest(options);
    const enter = (code: string | null): ReturnType<typeof invoke> =>
      invoke(code === null ? 'create' : 'joinById', code ?? type, options, context);
    for (const giveUpAt = performance.now() + LOCK_TIMEOUT_MS; ; await sleep(POLL_MS)) {
      const code = await findSeat(identity);
      if (code !== null) return enter(code);
      if ((await matchMaker.presence.hincrby(...LOCK, 1)) === 1 || performance.now() > giveUpAt) break;
    }
    try {
      // The lock's previous holder may have opened a room since the last search.
      return await enter(await findSeat(identity));
    } finally {
      await matchMaker.presence.hdel(...LOCK);
    }
  };
}

/** The code of a room that has reserved a seat. The list may be out of date, so each room is asked. */
async function findSeat(identity: ClientIdentity): Promise<string | null> {
  for (const code of await roomsSeekingPlayers()) {
    const asking = matchMaker.remoteRoomCall<GameRoom, 'reserveQuickMatchSeat'>(code, 'reserveQuickMatchSeat', [
      identity,
    ]);
    // A room that has just closed doesn't answer.
    if (await asking.catch(() => false)) return code;
  }
  return null;
}
