import { Client } from '@colyseus/sdk';
import { CHAMBERS, Pilot } from '@throughline/campaign';
import { GAME_VERSION, MESSAGE, Replica, ROOM_TYPE } from '@throughline/netcode';
import { IDLE } from '@throughline/sim';
import { onTestFinished, vi } from 'vitest';

/** Waits for as long as the test may run. */
export const until = (holds) => vi.waitUntil(holds, { timeout: 2 ** 30, interval: 10 });

/** A player with no browser: the real SDK and netcode, and if it `solves`, each chamber's script. */
export async function seatBot(url, code = null, { solves = false, version = GAME_VERSION } = {}) {
  const client = new Client(url);
  const room = await (code ? client.joinById(code, { version }) : client.create(ROOM_TYPE, { version }));
  room.reconnection.enabled = false;
  const pilots = new Map();
  const play = (state, seat) => {
    const chamber = CHAMBERS.find(({ level }) => level.file.name === replica.prediction.level.file.name);
    if (!pilots.has(chamber)) pilots.set(chamber, new Pilot(chamber, seat));
    return pilots.get(chamber).next(state);
  };
  const replica = new Replica((bytes) => room.sendBytes(MESSAGE.stream, bytes), solves ? play : () => IDLE);
  room.onMessage(MESSAGE.stream, (bytes) => replica.receive(bytes, performance.now()));
  const timer = setInterval(() => replica.update(performance.now()), 5);
  room.onLeave(() => clearInterval(timer));
  onTestFinished(() => clearInterval(timer));
  await until(() => replica.prediction);
  return { room, replica, players: () => [...room.state.players.values()] };
}
