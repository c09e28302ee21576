// Several processes' parts on one real folder, with a clock that only the test moves.

import {
  mkdtempSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { readSavedRoom } from './format.ts';
import { FreeRooms, MAX_RESTORES } from './free-rooms.ts';
import { LEASE_MS, Lease } from './lease.ts';
import { OtherOwners } from './other-owners.ts';
import { TakenRoom } from './room-save.ts';
import { Saver } from './saver.ts';

const [CODE, LIFE_MS] = ['BCDFGH', 360_000];

let [dataDir, root, now] = ['', '', 0];

beforeEach(() => {
  dataDir = mkdtempSync(join(tmpdir(), 'throughline-'));
  [root, now] = [join(dataDir, 'rooms'), 0];
  // So a process does nothing by itself, as if frozen, until the test runs its timers.
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
  vi.spyOn(performance, 'now').mockImplementation(() => now);
});

afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
  rmSync(dataDir, { recursive: true, maxRetries: 3 });
});

const ACCESS = { isPublic: false, isLocked: false, password: null, trusted: [], banned: [] };

function startProcess(isInCluster = true) {
  const log = { info: vi.fn(), warn: vi.fn() };
  const lease = new Lease(root, isInCluster);
  const [saver, owners, free] = [
    new Saver(lease, log),
    new OtherOwners(root, lease),
    new FreeRooms(lease, LIFE_MS, log),
  ];
  return {
    ...{ log, lease, saver, owners, free },
    open(taken = null, upload = null) {
      const game = { level: {}, state: { tick: taken?.room.tick ?? 0 } };
      const snapshot = vi.fn(async () => ({
        ...{ chamber: 'any', hasUpload: upload !== null, seats: [], host: -1, watchers: [], access: ACCESS },
        ...{ tick: game.state.tick, game: { rules: 1, level: '', state: game.state } },
      }));
      const room = { code: CODE, upload, game, snapshot, evict: vi.fn() };
      return { ...room, save: saver.add(room, taken) };
    },
    async adopt() {
      const [folder] = await owners.freeFolders();
      return folder ? free.take(join(folder, CODE)) : null;
    },
  };
}

async function until(holds) {
  while (!holds()) await sleep(5);
}

const fileNamed = (name) =>
  readdirSync(dataDir, { recursive: true })
    .map((path) => join(dataDir, path))
    .find((path) => path.endsWith(name));

const savedTick = () => fileNamed('room.json') && readSavedRoom(readFileSync(fileNamed('room.json'), 'utf8')).room.tick;

async function runningProcess(upload = null) {
  const process = startProcess();
  const room = process.open(null, upload);
  room.save.saveNow();
  await until(() => savedTick() === 0);
  return { ...process, room };
}

/** Has `adopter` watch for a lease's length. */
async function adoptAfterSilence(adopter) {
  await adopter.adopt();
  now += LEASE_MS + 1;
  return adopter.adopt();
}

test('a room is written every 3 s while it changes, and its level only once', async () => {
  const { room } = await runningProcess('the level');
  const { ino } = statSync(fileNamed('level.json'));
  await vi.advanceTimersByTimeAsync(30_000);
  expect(room.snapshot).toHaveBeenCalledOnce();
  room.game.state = { tick: 1 };
  await vi.advanceTimersByTimeAsync(3000);
  await until(() => savedTick() === 1);
  expect(statSync(fileNamed('level.json')).ino).toBe(ino);
  await room.save.remove();
  expect(fileNamed(CODE)).toBeUndefined();
});

test('of several processes that want a stopped one’s room, exactly one gets it', async () => {
  await (await runningProcess('the level')).saver.stop();
  const results = await Promise.all([0, 1, 2, 3].map(() => startProcess().adopt()));
  expect(results.filter((result) => result instanceof TakenRoom)).toMatchObject([{ code: CODE, upload: 'the level' }]);
});

test('a process that keeps touching its folder keeps its rooms', async () => {
  const [{ lease, room }, other] = [await runningProcess(), startProcess()];
  for (let count = 0; count < 4; count++) {
    utimesSync(lease.folder, 1, 1 + count);
    expect(await other.adopt()).toBeNull();
    now += LEASE_MS + 1;
  }
  expect([room.save.mayRun, await other.owners.hasRoom(CODE)]).toEqual([false, true]);
  vi.advanceTimersByTime(1000);
  await until(() => room.save.mayRun);
});

test('a frozen process stops before its room is taken, and on waking neither runs nor writes it', async () => {
  const [frozen, other] = [await runningProcess(), startProcess()];
  await other.adopt();
  now += LEASE_MS - 1;
  expect([frozen.room.save.mayRun, await other.adopt()]).toEqual([false, null]);
  now += 2;
  expect(await other.adopt()).toBeInstanceOf(TakenRoom);

  frozen.room.game.state = { tick: 1 };
  frozen.room.save.saveNow();
  vi.advanceTimersByTime(1000);
  await until(() => frozen.room.evict.mock.calls.length > 0);
  expect(frozen.room.save.mayRun).toBe(false);
  await frozen.room.save.handOver();
  expect([savedTick(), fileNamed(CODE)]).toEqual([0, join(other.lease.folder, CODE)]);
});

test('a lone process plays on while its disk is slow, but gives up a room that was taken meanwhile', async () => {
  const { open, lease } = startProcess(false);
  const room = open();
  room.save.saveNow();
  await until(() => savedTick() === 0);
  renameSync(lease.folder, `${lease.folder}.free`);
  // With no await, the first of these touches is not answered until after the last.
  for (; now < 2 * LEASE_MS; now += 1000) vi.advanceTimersByTime(1000);
  expect(room.save.mayRun).toBe(true);
  const { folder } = lease;
  await until(() => lease.folder !== folder);
  expect(room.save.mayRun).toBe(false);
});

test('if the folder is only deleted, the rooms play on and are saved again', async () => {
  const { room } = await runningProcess();
  rmSync(root, { recursive: true });
  vi.advanceTimersByTime(1000);
  await until(() => savedTick() === 0);
  expect([room.save.mayRun, room.evict.mock.calls]).toEqual([true, []]);
});

test('a disk that takes no writes is one line in the log, and saving resumes once it does', async () => {
  writeFileSync(root, 'in the way');
  const { open, log } = startProcess();
  const room = open();
  while (room.snapshot.mock.calls.length < 4) await vi.advanceTimersByTimeAsync(250);
  expect([log.warn.mock.calls.length, room.save.mayRun]).toEqual([1, true]);
  rmSync(root);
  while (savedTick() !== 0) await vi.advanceTimersByTimeAsync(250);
});

test('a room after whose every restore the process dies is given up', async () => {
  await runningProcess();
  for (let count = 0; count < MAX_RESTORES; count++) {
    expect(await adoptAfterSilence(startProcess())).toMatchObject({ restores: count + 1 });
    for (const name of readdirSync(root)) if (name.endsWith('.free')) rmSync(join(root, name), { recursive: true });
  }
  expect(await adoptAfterSilence(startProcess())).toBe('unusable');
});

test.each([
  ['cut short', (text) => text.slice(0, 100), 'unusable'],
  ['altered', (text) => text.replace('"isLocked":false', '"isLocked":true'), 'unusable'],
  ['in a newer format', (text) => text.replace('"format":1', '"format":2'), 'newer'],
])('a room that is %s is logged once and left, and only a damaged one expires', async (_, change, miss) => {
  await (await runningProcess()).saver.stop();
  const path = fileNamed('room.json');
  const text = change(readFileSync(path, 'utf8'));
  writeFileSync(path, text);
  const { adopt, log } = startProcess();
  expect([await adopt(), await adopt(), log.warn.mock.calls.length]).toEqual([miss, miss, 1]);
  expect(readFileSync(path, 'utf8')).toBe(text);
  utimesSync(path, 1, 1);
  await adopt();
  expect(fileNamed('room.json')).toBe(miss === 'newer' ? path : undefined);
});

test('an expired room is deleted, not restored', async () => {
  await (await runningProcess()).saver.stop();
  const time = new Date(Date.now() - LIFE_MS - 1000);
  utimesSync(fileNamed('room.json'), time, time);
  expect([await startProcess().adopt(), fileNamed(CODE)]).toEqual(['unusable', undefined]);
});
