// Two real servers, one recording and one not, carry the same play at the same time. Each counts all of its own CPU.

import assert from 'node:assert';
import { execSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Client } from '@colyseus/sdk';
import { InputSender, MESSAGE, ROOM_TYPE } from '@throughline/netcode';
import { Replay } from '@throughline/replay';
import { TICK_RATE } from '@throughline/sim';
import { readServerMessage, writeClientMessage } from '../../../packages/netcode/src/wire.ts';
import { activePlayer } from '../network/halls.ts';
import { launch, UNLIMITED } from '../rooms/servers.ts';

/** Enough that a process's idle cost is small beside theirs, and that the compiler's work is done in the warm-up. */
const ROOMS = 5 * Number(process.env.BENCH_ROOMS ?? 4);

/** Milliseconds: for the compiler, and then to measure. Each is a whole number of a replay's blocks. */
const [WARM_UP_MS, RUN_MS] = [30_000, 40_000];

/** Ticks by which inputs are sent early, so that none is late on a busy machine. */
const AHEAD_TICKS = 15;

/** Sends inputs at a page's cadence. It doesn't predict, which would cost more than both servers. */
function playIn(room, seed) {
  const [player, play] = [{ room, tick: 0 }, activePlayer(seed)];
  const sender = new InputSender((message) => room.sendBytes(MESSAGE.stream, writeClientMessage(message)));
  room.reconnection.enabled = false;
  room.onMessage(MESSAGE.stream, (bytes) => {
    const { type, tick } = readServerMessage(bytes);
    while (type === 'ticks' && player.tick < tick) {
      sender.add(++player.tick + AHEAD_TICKS, play());
      sender.sendIfDue(tick);
    }
  });
  return player;
}

async function start(folder, replayMb) {
  const flags = ['--port', '0', '--data-dir', folder, '--replay-mb', replayMb, ...UNLIMITED];
  const hosts = [];
  const server = await launch(['apps/cli/dist/throughline.js', 'serve', ...flags], async (url, index) => {
    const client = new Client(url);
    const host = playIn(await client.create(ROOM_TYPE), 2 * index + 1);
    hosts.push(host);
    playIn(await client.joinById(host.room.roomId), 2 * index + 2);
  });
  return { ...server, hosts };
}

/** Of the server's CPU. It goes by the ticks that were played, since a busy machine can make a room leave some out. */
async function msPerTick({ load, hosts }) {
  const played = () => hosts.reduce((sum, { tick }) => sum + tick, 0);
  await load(WARM_UP_MS);
  const before = played();
  const { cpuMs } = await load(RUN_MS);
  assert(
    hosts.every(({ room }) => room.connection.isOpen && room.state.players.size === 2),
    'every player must stay',
  );
  const share = (played() - before) / ((ROOMS * TICK_RATE * RUN_MS) / 1000);
  if (share < 0.95) console.error(`The machine is too busy: a server played ${Math.round(100 * share)}% of its ticks.`);
  return cpuMs / (played() - before);
}

export async function measureOverhead() {
  execSync('npm run build');
  const folder = mkdtempSync(join(tmpdir(), 'throughline-'));
  const servers = await Promise.all(['1000', '0'].map((replayMb) => start(join(folder, replayMb), replayMb)));
  try {
    await Promise.all(servers.map((server) => server.growTo(ROOMS)));
    const [on, off] = await Promise.all(servers.map(msPerTick));
    const [id, none] = servers.map(({ hosts }) => hosts[0].room.state.replayId);
    assert.equal(none, '', 'the baseline must not record');
    const { markers } = new Replay(readFileSync(join(folder, '1000', 'replays', `${id}.tlreplay`)));
    assert(markers.length > 10, 'the players must keep shooting');
    return { recordOverhead: (on - off) / on, roomCpuPercent: (100 * on * TICK_RATE) / 1000 };
  } finally {
    await Promise.all(servers.map((server) => server.stop()));
    rmSync(folder, { recursive: true });
  }
}
