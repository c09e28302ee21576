// Colyseus's own `joinOrCreate` knows only a count of connections: not watchers, held seats, passwords or kicks.

import { setTimeout as sleep } from 'node:timers/promises';
import { matchMaker } from '@colyseus/core';
import { ROOM_TYPE } from '@throughline/netcode';
import type { GameRoom } from '../room/game-room.ts';
import { isQuickMatch, readJoinRequest, type Visitor } from '../room/join-request.ts';
import { roomsSeekingPlayers } from './room-list.ts';

/** A counter in the presence, which every process shares. Whoever raises it to 1 may open a room. */
const TURN = ['quick-match', 'turn'] as const;

/** Milliseconds between looks while someone else opens a room, and after which their process is taken for dead. */
const [LOOK_MS, PATIENCE_MS] = [40, 5000];

/** Answers `joinOrCreate` with `quick: true`. Call it before `guardMatchmaking`, so that the limits stand in front. */
export function offerQuickMatch(): void {
  const { controller } = matchMaker;
  const invoke = controller.invokeMethod.bind(controller);
  controller.invokeMethod = async (method, type, options, context) => {
    if (method !== 'joinOrCreate' || type !== ROOM_TYPE || !isQuickMatch(options)) {
      return invoke(method, type, options, context);
    }
    const { visitor } = readJoinRequest(options);
    const enter = (code: string | null): ReturnType<typeof invoke> =>
      invoke(code === null ? 'create' : 'joinById', code ?? type, options, context);
    for (const giveUpAt = performance.now() + PATIENCE_MS; ; await sleep(LOOK_MS)) {
      const code = await findSeat(visitor);
      if (code !== null) return enter(code);
      if ((await matchMaker.presence.hincrby(...TURN, 1)) === 1 || performance.now() > giveUpAt) break;
    }
    try {
      // The last turn may have opened a room since the last look.
      return await enter(await findSeat(visitor));
    } finally {
      await matchMaker.presence.hdel(...TURN);
    }
  };
}

/** The code of a room that has promised a seat. The list is a moment old, so each room has the last word. */
async function findSeat(visitor: Visitor): Promise<string | null> {
  for (const code of await roomsSeekingPlayers()) {
    const asking = matchMaker.remoteRoomCall<GameRoom, 'askForSeat'>(code, 'askForSeat', [visitor]);
    // A room that has just closed doesn't answer.
    if (await asking.catch(() => false)) return code;
  }
  return null;
}
