// What rooms cost the built server, with recording on. The bots are this process, and each server is another.

import assert from 'node:assert';
import { execSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { CO_OP_CHAMBERS } from '@throughline/campaign';
import { TICK_RATE } from '@throughline/sim';
import { scriptOf } from './bots.ts';
import { mostRooms } from './most-rooms.ts';
import { launchOurs, launchStock, SETTLE_MS } from './servers.ts';

/** The small load, of which every other count is a multiple. Each of its rooms plays a different chamber. */
const FEW = Number(process.env.BENCH_ROOMS ?? 4);

const [MANY, CHURN] = [10 * FEW, 250 * FEW];

/** Milliseconds. Both servers' code is compiled during the warm-up. A measurement is long enough for most chambers to be solved within it. */
const [WARM_UP_MS, MEASURE_MS] = [40_000, 15_000];

/** Milliseconds for each load of `growth10xRooms`. */
const GROWTH_MS = 6000;

/** Milliseconds from the start after which the search for `roomsPerCore` tries no new load. */
const SEARCH_UNTIL_MS = 165_000;

/** By the tick, or a server that fell behind would seem cheap. */
const coresPerRoom = ({ cpuMs, ticks }) => (TICK_RATE * cpuMs) / 1000 / ticks;

/** Closes the server's rooms, and gives the memory that each held. */
async function mbPerRoom(server, rooms) {
  const fullMb = await server.mb();
  await server.clear();
  return (fullMb - (await server.mb())) / rooms;
}

/**
 * Ten times what one more room costs from half of `MANY` to all of them, over what it costs from `FEW` to that half.
 * Fixed costs drop out. If a room's cost grows steadily with their number, this is the cost of `MANY` over that of `FEW`.
 */
async function growthOf(server) {
  const cores = async (rooms) => {
    await server.clear();
    await server.growTo(rooms);
    return rooms * coresPerRoom(await server.load(GROWTH_MS));
  };
  const [few, half, many] = [await cores(FEW), await cores(MANY / 2), await cores(MANY)];
  return (10 * ((many - half) / (MANY / 2))) / ((half - few) / (MANY / 2 - FEW));
}

/** Has pairs open this many rooms, start a chamber in each, and leave. */
function comeAndGo(server, rooms) {
  let opened = 0;
  const inTurn = async () => {
    while (opened < rooms) await (await server.open(opened++))();
  };
  return Promise.all(Array.from({ length: MANY / 2 }, inTurn));
}

async function fillWithEmptyRooms(server) {
  await comeAndGo(server, CHURN);
  await sleep(SETTLE_MS);
  // The garbage of their play is not theirs any more.
  await server.mb();
}

async function mbAfterChurn(server, rooms) {
  await comeAndGo(server, rooms);
  await server.clear();
  await sleep(SETTLE_MS);
  return server.mb();
}

/** A first round has the code for opening and closing rooms compiled, which the heap counts too. */
async function mbLeftByChurn(server) {
  const before = await mbAfterChurn(server, CHURN / 2);
  return (await mbAfterChurn(server, CHURN)) - before;
}

export async function benchRooms() {
  const deadline = performance.now() + SEARCH_UNTIL_MS;
  execSync('npm run --silent build', { stdio: ['ignore', 'ignore', 'inherit'] });
  const spread = (_, at) => CO_OP_CHAMBERS[Math.floor(((at + 0.5) * CO_OP_CHAMBERS.length) / FEW)];
  const [scripts, tally] = [Array.from({ length: FEW }, spread).map(scriptOf), { runs: 0, solves: 0 }];
  const dataDir = mkdtempSync(join(tmpdir(), 'throughline-'));
  const servers = await Promise.all([
    launchOurs(scripts, tally, join(dataDir, 'ours')),
    launchStock(scripts),
    launchOurs(scripts, tally, join(dataDir, 'empty'), 3600),
  ]);
  const [ours, baseline, keepingEmpty] = servers;
  // Both at once, so that whatever else the machine does falls on them alike.
  const onBoth = (action) => Promise.all([ours, baseline].map(action));
  const sideBySide = (ms) => onBoth((server) => server.load(ms));
  try {
    await onBoth((server) => server.growTo(MANY));
    await Promise.all([sideBySide(WARM_UP_MS), fillWithEmptyRooms(keepingEmpty)]);
    const [[many, stock], empty] = await Promise.all([sideBySide(MEASURE_MS), keepingEmpty.load(MEASURE_MS)]);
    assert.equal(await keepingEmpty.rooms(), CHURN, 'the empty rooms must stay open');
    const solvedPercent = (100 * tally.solves) / tally.runs;
    const stockMb = await mbPerRoom(baseline, MANY);
    // Before any forced collection, after which compiling again would fall on the smallest load.
    const growth10xRooms = await growthOf(ours);
    const ourMb = await mbPerRoom(ours, MANY);
    return {
      cpuRatioToStock: coresPerRoom(many) / coresPerRoom(stock),
      mbPerRoom: ourMb,
      growth10xRooms,
      mbLeftAfterChurn: await mbLeftByChurn(ours),
      emptyRoomsCorePercent: (100 * empty.cpuMs) / empty.ms,
      roomsPerCore: await mostRooms(ours, Math.ceil(0.9 / coresPerRoom(many)), deadline),
      corePercentPerRoom: 100 * coresPerRoom(many),
      stockCorePercentPerRoom: 100 * coresPerRoom(stock),
      stockMbPerRoom: stockMb,
      residentMb: many.residentMb,
      solvedPercent,
    };
  } finally {
    await ours.clear();
    await Promise.all(servers.map((server) => server.stop()));
    rmSync(dataDir, { recursive: true });
  }
}
