// What rooms cost the built server, with recording on. The bots are this process, and each server is another.

import { execSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { CO_OP_CHAMBERS } from '@throughline/campaign';
import { TICK_RATE } from '@throughline/sim';
import { scriptOf } from './bots.ts';
import { launchOurs, launchStock, SETTLE_MS } from './servers.ts';

/** The small load, of which every other count is a multiple. Each of its rooms plays a different chamber. */
const FEW = Number(process.env.BENCH_ROOMS ?? 4);

const [MANY, CHURN] = [10 * FEW, 250 * FEW];

/** Milliseconds. A measurement is long enough for most chambers to be solved within it. */
const [WARM_UP_MS, MEASURE_MS] = [10_000, 20_000];

/** The search for the most rooms grows by this factor, tries each load for `stepMs`, and gives up after `ms`. */
const RAMP = { growth: 1.15, stepMs: 2500, ms: 120_000 };

async function costOf(server, rooms, ms) {
  const idleMb = await server.mb();
  await server.growTo(rooms);
  const load = await server.load(ms);
  const mbPerRoom = ((await server.mb()) - idleMb) / rooms;
  await server.clear();
  // By the tick, or a server that fell behind would seem cheap.
  return { ...load, mbPerRoom, coresPerRoom: (TICK_RATE * load.cpuMs) / 1000 / load.ticks };
}

async function mbAfterChurn(server, rooms) {
  let opened = 0;
  const comeAndGo = async () => {
    while (opened < rooms) await (await server.open(opened++))();
  };
  await Promise.all(Array.from({ length: MANY }, comeAndGo));
  await server.clear();
  await sleep(SETTLE_MS);
  return server.mb();
}

/** A first round has the code for opening and closing rooms compiled, which the heap counts too. */
async function mbLeftByChurn(server) {
  const before = await mbAfterChurn(server, CHURN / 2);
  return (await mbAfterChurn(server, CHURN)) - before;
}

/** The most rooms with which 99% of ticks are under one tick late. A load gets a second try, in case of a hiccup. */
async function mostRooms(server) {
  const isInTime = async () => (await server.load(RAMP.stepMs)).p99LateMs < 1000 / TICK_RATE;
  let most = 0;
  const deadline = performance.now() + RAMP.ms;
  for (let rooms = FEW; performance.now() < deadline; rooms = Math.ceil(RAMP.growth * rooms)) {
    await server.growTo(rooms);
    if (!(await isInTime()) && !(await isInTime())) {
      if (most === 0) console.log(`Ticks were late with only ${rooms} rooms; is the machine busy?`);
      return most;
    }
    most = rooms;
  }
  console.log('The search ran out of time with no late ticks, so roomsPerCore is a lower bound.');
  return most;
}

export async function benchRooms() {
  execSync('npm run --silent build', { stdio: ['ignore', 'ignore', 'inherit'] });
  const spread = (_, at) => CO_OP_CHAMBERS[Math.floor(((at + 0.5) * CO_OP_CHAMBERS.length) / FEW)];
  const [scripts, tally] = [Array.from({ length: FEW }, spread).map(scriptOf), { runs: 0, solves: 0 }];
  const dataDir = mkdtempSync(join(tmpdir(), 'throughline-'));
  const servers = await Promise.all([launchOurs(scripts, tally, dataDir), launchStock(scripts)]);
  const [ours] = servers;
  // Both at once, so that whatever else the machine does falls on them alike.
  const sideBySide = (ms) => Promise.all(servers.map((server) => costOf(server, MANY, ms)));
  try {
    await sideBySide(WARM_UP_MS);
    const [many, stock] = await sideBySide(MEASURE_MS);
    const few = await costOf(ours, FEW, MEASURE_MS);
    const solvedPercent = (100 * tally.solves) / tally.runs;
    return {
      cpuRatioToStock: many.coresPerRoom / stock.coresPerRoom,
      mbPerRoom: many.mbPerRoom,
      growth10xRooms: (MANY * many.coresPerRoom) / (FEW * few.coresPerRoom),
      mbLeftAfterChurn: await mbLeftByChurn(ours),
      roomsPerCore: await mostRooms(ours),
      corePercentPerRoom: 100 * many.coresPerRoom,
      stockCorePercentPerRoom: 100 * stock.coresPerRoom,
      stockMbPerRoom: stock.mbPerRoom,
      residentMb: many.residentMb,
      solvedPercent,
    };
  } finally {
    await ours.clear();
    await Promise.all(servers.map((server) => server.stop()));
    rmSync(dataDir, { recursive: true });
  }
}
