// What rooms cost the built server, with recording on. The bots are this process, and each server is another.

import { execSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { CO_OP_CHAMBERS } from '@throughline/campaign';
import { TICK_RATE } from '@throughline/sim';
import { median } from '../measure.ts';
import { playOurs, playStock, scriptOf } from './bots.ts';

/** The small load, of which every other count is a multiple. Each of its rooms plays a different chamber. */
const FEW = Number(process.env.BENCH_ROOMS ?? 4);

const [MANY, CHURN] = [10 * FEW, 250 * FEW];

const ROUNDS = 3;

/** Milliseconds. Bots are playing by the end of the first. */
const [SETTLE_MS, MEASURE_MS, RAMP_STEP_MS] = [1000, 1500 * FEW, 2500];

/** The search for the most rooms grows by this factor, for at most this many milliseconds. */
const RAMP = { growth: 1.2, ms: 12_000 * FEW };

const UNLIMITED = ['rooms', 'connections', 'creations', 'requests'].flatMap((limit) => [`--max-${limit}`, '1000000']);

async function launch(args, playPair) {
  const probe = ['--expose-gc', '--import', './tests/bench/dist/probe.js'];
  const child = spawn(process.execPath, [...probe, ...args], { stdio: ['ignore', 'pipe', 'inherit', 'ipc'] });
  const url = /running at (\S+)/.exec(await once(child.stdout, 'data'))[1];
  child.stdout.resume();
  const ask = async (question) => child.send(question) && (await once(child, 'message'))[0];
  const pairs = [];
  return {
    child,
    ask,
    open: (index) => playPair(url, index),
    async growTo(count) {
      while (pairs.length < count) pairs.push(playPair(url, pairs.length));
      await Promise.all(pairs);
      await sleep(SETTLE_MS);
    },
    async load(ms) {
      await ask('load');
      await sleep(ms);
      return ask('load');
    },
    async clear() {
      await Promise.all(pairs.splice(0).map(async (leave) => (await leave)()));
      while ((await ask('rooms')) > 0) await sleep(100);
    },
  };
}

async function costOf(server, rooms) {
  const idleMb = await server.ask('mb');
  await server.growTo(rooms);
  const { cores } = await server.load(MEASURE_MS);
  const mbPerRoom = ((await server.ask('mb')) - idleMb) / rooms;
  await server.clear();
  return { cores, mbPerRoom };
}

async function mbLeftByChurn(server) {
  const before = await server.ask('mb');
  let opened = 0;
  const comeAndGo = async () => {
    while (opened < CHURN) await (await server.open(opened++))();
  };
  await Promise.all(Array.from({ length: MANY }, comeAndGo));
  await server.clear();
  await sleep(SETTLE_MS);
  return (await server.ask('mb')) - before;
}

/** The most rooms with which 99% of ticks are under one tick late. A load gets a second try, in case of a hiccup. */
async function mostRooms(server) {
  const isInTime = async () => (await server.load(RAMP_STEP_MS)).p99LateMs < 1000 / TICK_RATE;
  let most = 0;
  const deadline = performance.now() + RAMP.ms;
  for (let rooms = MANY / 2; performance.now() < deadline; rooms = Math.ceil(RAMP.growth * rooms)) {
    await server.growTo(rooms);
    if (!(await isInTime()) && !(await isInTime())) return most;
    most = rooms;
  }
  console.log('The search ran out of time with no late ticks, so roomsPerCore is a lower bound.');
  return most;
}

export async function benchRooms() {
  execSync('npm run --silent build', { stdio: ['ignore', 'ignore', 'inherit'] });
  const chambers = Array.from(
    { length: FEW },
    (_, at) => CO_OP_CHAMBERS[Math.floor(((at + 0.5) * CO_OP_CHAMBERS.length) / FEW)],
  );
  const [scripts, tally] = [chambers.map(scriptOf), { runs: 0, solves: 0 }];
  const dataDir = mkdtempSync(join(tmpdir(), 'throughline-'));
  const flags = [
    '--host',
    '127.0.0.1',
    '--port',
    '0',
    '--data-dir',
    dataDir,
    '--empty-room-seconds',
    '1',
    ...UNLIMITED,
  ];
  const ours = await launch(['apps/cli/dist/throughline.js', 'serve', ...flags], (url, index) =>
    playOurs(url, scripts[index % FEW], tally),
  );
  const stock = await launch(['tests/bench/dist/stock.js'], (url, index) => playStock(url, scripts[index % FEW]));
  try {
    // For the compiler.
    await Promise.all([costOf(ours, MANY / 2), costOf(stock, MANY / 2)]);
    const rounds = [];
    while (rounds.length < ROUNDS) {
      rounds.push({ base: await costOf(stock, MANY), many: await costOf(ours, MANY), few: await costOf(ours, FEW) });
    }
    const mbLeftAfterChurn = await mbLeftByChurn(ours);
    const roomsPerCore = await mostRooms(ours);
    await ours.clear();
    const typical = (figure) => median(rounds.map(figure));
    return {
      cpuRatioToStock: typical(({ many, base }) => many.cores / base.cores),
      mbPerRoom: typical(({ many }) => many.mbPerRoom),
      growth10xRooms: typical(({ many, few }) => many.cores / few.cores),
      roomsPerCore,
      mbLeftAfterChurn,
      corePercentPerRoom: typical(({ many }) => (100 * many.cores) / MANY),
      stockCorePercentPerRoom: typical(({ base }) => (100 * base.cores) / MANY),
      stockMbPerRoom: typical(({ base }) => base.mbPerRoom),
      ...tally,
    };
  } finally {
    await Promise.all([ours, stock].map(({ child }) => child.kill('SIGKILL') && once(child, 'exit')));
    rmSync(dataDir, { recursive: true });
  }
}
