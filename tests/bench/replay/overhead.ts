// Two real servers, one recording and one not, carry the same play at the same time. Each counts all of its own CPU.

import assert from 'node:assert';
import { execSync, fork } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { setTimeout } from 'node:timers/promises';
import { Client } from '@colyseus/sdk';
import { MESSAGE, Replica, ROOM_TYPE } from '@throughline/netcode';
import { activePlayer } from '../network/bench.ts';

/** Enough that a process's idle cost is small beside theirs. */
const ROOMS = 4;

/** Milliseconds: for the compiler, and then to measure. Each is a whole number of a replay's blocks. */
const [WARM_UP_MS, RUN_MS] = [30_000, 40_000];

const TELL_CPU = "data:text/javascript,process.on('message',()=>process.send(process.cpuUsage()))";

async function addressOf({ stdout }) {
  for await (const line of createInterface(stdout)) {
    const address = /running at (\S+)/.exec(line)?.[1];
    if (address) return address;
  }
  throw new Error('The server did not start');
}

async function seat(url, code, seed) {
  const client = new Client(url);
  const room = await (code ? client.joinById(code) : client.create(ROOM_TYPE));
  room.reconnection.enabled = false;
  const replica = new Replica((bytes) => room.sendBytes(MESSAGE.stream, bytes), activePlayer(seed));
  room.onMessage(MESSAGE.stream, (bytes) => replica.receive(bytes, performance.now()));
  return { room, replica };
}

async function cpuMsOf(server) {
  server.send('cpu');
  const [{ user, system }] = await once(server, 'message');
  return (user + system) / 1000;
}

export async function measureOverhead() {
  execSync('npm run build');
  const folder = mkdtempSync(join(tmpdir(), 'throughline-'));
  const servers = ['1000', '0'].map((mb) => {
    const flags = ['--host', '127.0.0.1', '--port', '0', '--data-dir', folder, '--replay-mb', mb];
    return fork('apps/cli/dist/throughline.js', ['serve', ...flags], {
      execArgv: ['--import', TELL_CPU],
      silent: true,
    });
  });
  const players = [];
  const timer = setInterval(() => {
    for (const { replica } of players) replica.update(performance.now());
  }, 5);
  try {
    for (const url of await Promise.all(servers.map(addressOf))) {
      for (let room = 0; room < ROOMS; room++) {
        const host = await seat(url, null, 2 * room + 1);
        players.push(host, await seat(url, host.room.roomId, 2 * room + 2));
      }
    }
    await setTimeout(WARM_UP_MS);
    const before = await Promise.all(servers.map(cpuMsOf));
    await setTimeout(RUN_MS);
    const [on, off] = (await Promise.all(servers.map(cpuMsOf))).map((ms, index) => ms - before[index]);
    assert(
      players.every(({ room }) => room.connection.isOpen),
      'every player must stay',
    );
    assert.equal(players.filter(({ room }) => room.state.replayId).length, 2 * ROOMS, 'half the rooms must record');
    return { recordOverhead: (on - off) / on, roomCpuPercent: (100 * on) / RUN_MS / ROOMS };
  } finally {
    clearInterval(timer);
    await Promise.all(servers.map((server) => server.kill('SIGKILL') && once(server, 'exit')));
    rmSync(folder, { recursive: true });
  }
}
