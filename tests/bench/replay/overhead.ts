// Two real servers, one recording and one not, carry the same play at the same time. Each counts all of its own CPU.

import assert from 'node:assert';
import { execSync, fork } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { Client } from '@colyseus/sdk';
import { MESSAGE, ROOM_TYPE } from '@throughline/netcode';
import { Replay } from '@throughline/replay';
import { TICK_RATE } from '@throughline/sim';
import { readServerMessage, writeClientMessage } from '../../../packages/netcode/src/wire.ts';
import { activePlayer } from '../network/bench.ts';

/** Enough that a process's idle cost is small beside theirs. */
const ROOMS = 8;

/** Milliseconds: for the compiler, and then to measure. Each is a whole number of a replay's blocks. */
const [WARM_UP_MS, RUN_MS] = [30_000, 40_000];

/** Ticks by which inputs are sent early, so that none is late on a busy machine. */
const AHEAD_TICKS = 15;

const TELL_CPU = `data:text/javascript,
  process.on('message', () => process.send(process.cpuUsage())).on('disconnect', () => process.exit())`;

async function start(folder, replayMb) {
  const flags = ['--host', '127.0.0.1', '--port', '0', '--data-dir', folder, '--replay-mb', replayMb];
  const child = fork('apps/cli/dist/throughline.js', ['serve', ...flags], {
    execArgv: ['--import', TELL_CPU],
    stdio: ['ignore', 'pipe', 'inherit', 'ipc'],
  });
  const url = /running at (\S+)/.exec(await once(child.stdout, 'data'))[1];
  child.stdout.resume();
  return { child, url, players: [] };
}

/** Sends one message a tick, as a browser does. It doesn't predict, which would cost more than both servers. */
async function seat(url, code, seed) {
  const client = new Client(url);
  const room = await (code ? client.joinById(code) : client.create(ROOM_TYPE));
  room.reconnection.enabled = false;
  const [player, play] = [{ room, tick: 0 }, activePlayer(seed)];
  room.onMessage(MESSAGE.stream, (bytes) => {
    const { type, tick } = readServerMessage(bytes);
    while (type === 'frames' && player.tick < tick) {
      const message = { type: 'inputs', tick: ++player.tick + AHEAD_TICKS, inputs: [play()] };
      room.sendBytes(MESSAGE.stream, writeClientMessage(message));
    }
  });
  return player;
}

/** A server's CPU so far, and the ticks that its rooms have played. A busy machine can make it leave some out. */
async function meterOf({ child, players }) {
  child.send('cpu');
  const [{ user, system }] = await once(child, 'message');
  return { ms: (user + system) / 1000, ticks: players.reduce((sum, { tick }) => sum + tick, 0) / 2 };
}

export async function measureOverhead() {
  execSync('npm run build');
  const folder = mkdtempSync(join(tmpdir(), 'throughline-'));
  const servers = await Promise.all(['1000', '0'].map((replayMb) => start(folder, replayMb)));
  try {
    for (let room = 0; room < ROOMS; room++) {
      for (const { url, players } of servers) {
        const host = await seat(url, null, 2 * room + 1);
        players.push(host, await seat(url, host.room.roomId, 2 * room + 2));
      }
    }
    await setTimeout(WARM_UP_MS);
    const before = await Promise.all(servers.map(meterOf));
    await setTimeout(RUN_MS);
    const [on, off] = (await Promise.all(servers.map(meterOf))).map(
      ({ ms, ticks }, index) => (ms - before[index].ms) / (ticks - before[index].ticks),
    );
    const [recorded, unrecorded] = servers.map(({ players }) => players.map(({ room }) => room));
    assert(
      [...recorded, ...unrecorded].every(({ connection }) => connection.isOpen),
      'every player must stay',
    );
    assert(
      unrecorded.every(({ state }) => state.replayId === ''),
      'the baseline must not record',
    );
    const { markers } = new Replay(readFileSync(join(folder, 'replays', `${recorded[0].state.replayId}.tlreplay`)));
    assert(markers.length > 10, 'the players must keep shooting');
    return { recordOverhead: (on - off) / on, roomCpuPercent: (100 * on * TICK_RATE) / 1000 };
  } finally {
    await Promise.all(servers.map(({ child }) => child.kill('SIGKILL') && once(child, 'exit')));
    rmSync(folder, { recursive: true });
  }
}
