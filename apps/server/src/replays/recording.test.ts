// A room's recording in virtual time, on a real folder.

import {
  existsSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { open } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { Authority, CUSTOM_LEVEL } from '@throughline/netcode';
import { prove, Replay, verify } from '@throughline/replay';
import { IDLE, loadLevel, MOVE_STEPS, TICK_RATE } from '@throughline/sim';
import { expect, onTestFinished, test, vi } from 'vitest';
import { writeClientMessage } from '../../../../packages/netcode/src/wire.ts';
import { Recording } from './recording.ts';
import { ReplayFile } from './replay-file.ts';
import { newReplayId, ReplayStore } from './replay-store.ts';

const LEVEL = loadLevel({
  format: 1,
  name: 'Hall',
  rows: ['#'.repeat(12), ...Array(4).fill(`#${'.'.repeat(10)}#`), '#'.repeat(12)],
  elements: [
    { type: 'spawn', at: [3, 1.6] },
    { type: 'exit', at: [10, 2] },
  ],
});

function archiveOf(maxBytes = 1e9) {
  const folder = mkdtempSync(join(tmpdir(), 'throughline-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const log = { info: vi.fn(), warn: vi.fn(), error: vi.fn() };
  return { log, replayStore: new ReplayStore(folder, maxBytes, log) };
}

const SOURCE = { address: '192.0.2.1', room: 'BCDFGH' };

function roomOf({ replayStore, log } = archiveOf(), source = SOURCE) {
  const game = new Authority(LEVEL);
  const connection = game.connect(0, () => {});
  const lobby = {
    chamber: CUSTOM_LEVEL,
    isPublic: true,
    replayId: '',
    players: [{ seat: 0, name: 'Left', isConnected: true, joinedTick: 0 }],
  };
  const recording = new Recording(game, lobby, replayStore, () => source, log);
  const play = (ticks, moveX = 0) => {
    for (let tick = 0; tick < ticks; tick++) {
      const from = game.state;
      connection.receive(writeClientMessage({ type: 'inputs', tick: from.tick + 1, inputs: [{ ...IDLE, moveX }] }));
      game.tick();
      recording.afterTick(from);
    }
    return lobby.replayId;
  };
  const read = (id) => new Replay(readFileSync(replayStore.pathOf(id)));
  return { game, lobby, recording, replayStore, play, read };
}

test('a replay ends two seconds after the solve, a restart begins another, and one with no play is deleted', async () => {
  const { game, recording, replayStore, play, read } = roomOf();
  const solved = play(10 * TICK_RATE, MOVE_STEPS);
  const { solvedTick } = game.state;
  game.command({ type: 'restart' });
  const idle = play(6 * TICK_RATE);
  game.load(LEVEL);
  const left = play(30, -MOVE_STEPS);
  // Before a solve, a restart is part of the match.
  game.command({ type: 'restart' });
  expect(play(30)).toBe(left);
  game.command({ type: 'leave', seat: 0 });
  expect(play(30)).toBe(left);
  await recording.finish();

  expect([read(solved).sceneAt(Infinity).tick, read(left).ticks]).toEqual([solvedTick + 2 * TICK_RATE, 60]);
  expect([solved, left].map((id) => verify(read(id)).verified)).toEqual([true, true]);
  expect(read(solved).players).toEqual([{ seat: 0, name: 'Left' }]);
  expect([new Set([solved, idle, left]).size, existsSync(replayStore.pathOf(idle))]).toEqual([3, false]);
  // As another process would read it.
  const common = { name: 'Hall', chamber: null, players: ['Left'], complete: true };
  expect(await new ReplayStore(replayStore.folder, 1e9, null).list()).toEqual([
    { ...common, id: left, ticks: 60, date: read(left).info.date, solved: false },
    { ...common, id: solved, ticks: read(solved).ticks, date: read(solved).info.date, solved: true },
  ]);
});

test('a long match goes on in a new replay, with no tick lost', async () => {
  const { lobby, recording, play, read } = roomOf(archiveOf(8000));
  const first = play(1, -MOVE_STEPS);
  while (lobby.replayId === first) play(1, -MOVE_STEPS);
  const second = play(10, -MOVE_STEPS);
  await recording.finish();
  expect(read(second).sceneAt(0).tick).toBe(read(first).sceneAt(Infinity).tick);
  expect([read(first).complete, read(second).complete]).toEqual([true, true]);
});

test('the cap deletes the oldest replays and their entries, but no running one and no other file', async () => {
  const { replayStore } = archiveOf(350_000);
  const ids = Array.from({ length: 5 }, newReplayId).sort();
  for (const id of [...ids, 'mine']) {
    writeFileSync(replayStore.pathOf(id), Buffer.alloc(100_000));
    if (id !== ids[0]) utimesSync(replayStore.pathOf(id), 1, 1);
  }
  // Written before the system's clock was set back.
  utimesSync(replayStore.pathOf(ids[2]), 1, Date.now() / 1000 + 86_400);
  await replayStore.writeListEntry({ id: ids[1] });
  await replayStore.prune();
  expect(ids.map((id) => existsSync(replayStore.pathOf(id)))).toEqual([true, false, false, true, true]);
  expect([existsSync(replayStore.pathOf('mine')), readdirSync(join(replayStore.folder, 'listed'))]).toEqual([true, []]);
});

test('the list has the newest fifty, and passes over a damaged entry and files deleted by hand', async () => {
  const { replayStore } = archiveOf();
  const ids = Array.from({ length: 120 }, newReplayId).sort().reverse();
  const card = { name: 'Hall', chamber: null, players: [], ticks: 1, date: '', solved: false, complete: true };
  for (const id of ids) {
    if (!ids.slice(0, 50).includes(id)) writeFileSync(replayStore.pathOf(id), '');
    await replayStore.writeListEntry(id === ids[50] ? { id } : { id, ...card });
  }
  expect((await replayStore.list()).map(({ id }) => id)).toEqual(ids.slice(51, 101));
  await replayStore.prune();
  expect(readdirSync(join(replayStore.folder, 'listed'))).toHaveLength(70);
});

test('a flood of short matches pushes nobody off the list or the disk, and the cap counts whole blocks', async () => {
  const made = archiveOf(200_000);
  const kept = [];
  for (const [ticks, moveX] of [
    [3 * TICK_RATE, MOVE_STEPS],
    [11 * TICK_RATE, -MOVE_STEPS],
    [5, -MOVE_STEPS],
  ]) {
    const { play, recording } = roomOf(made, { ...SOURCE, room: `ROOM${ticks}` });
    kept.unshift(play(ticks, moveX));
    await recording.finish();
    utimesSync(made.replayStore.pathOf(kept[0]), 1, 1);
  }
  const { game, play, recording, replayStore } = roomOf(made);
  const flood = [];
  while (flood.length < 70) {
    game.load(LEVEL);
    flood.push(play(TICK_RATE / 2, -MOVE_STEPS));
    await recording.finish();
  }
  const fresh = new ReplayStore(replayStore.folder, replayStore.maxBytes, made.log);
  await fresh.prune();
  expect((await fresh.list()).map(({ id }) => id)).toEqual(expect.arrayContaining(kept));
  const files = readdirSync(replayStore.folder, { recursive: true }).map((name) =>
    statSync(join(replayStore.folder, name)),
  );
  const taken = files.reduce((sum, file) => sum + (file.isFile() ? 512 * file.blocks : 0), 0);
  expect(taken).toBeLessThanOrEqual(200_000);
  expect([flood[1], flood[69]].map((id) => existsSync(replayStore.pathOf(id)))).toEqual([false, true]);
});

test('a room begins at most ten replays in five seconds', async () => {
  const { recording, play } = roomOf();
  const ids = Array.from({ length: 100 }, () => {
    recording.split();
    return play(3, -MOVE_STEPS);
  });
  await recording.finish();
  expect(ids.filter(Boolean)).toHaveLength(10);
});

test('the list names all who had a seat in turn, and nobody whose seat was only being held', async () => {
  const { lobby, recording, replayStore, play } = roomOf();
  lobby.players.push({ seat: 1, name: 'Gone', isConnected: false, joinedTick: 0 });
  play(10, -MOVE_STEPS);
  lobby.players[0] = { seat: 0, name: 'Next', isConnected: true, joinedTick: 10 };
  play(10, -MOVE_STEPS);
  await recording.finish();
  expect(await replayStore.list()).toMatchObject([{ players: ['Left', 'Next'] }]);
});

test('a card that can’t be renamed is tried again, and never stops the recording', async () => {
  const made = archiveOf();
  const { recording, replayStore, play, read } = roomOf(made);
  const writeListEntry = vi.spyOn(replayStore, 'writeListEntry');
  const refusal = Object.assign(new Error('operation not permitted'), { code: 'EPERM' });
  for (let tries = 0; tries < 4; tries++) writeListEntry.mockRejectedValueOnce(refusal);
  const id = play(62, -MOVE_STEPS);
  await vi.waitUntil(() => made.log.warn.mock.calls.length > 0, { timeout: 2 ** 30 });
  expect(play(100, -MOVE_STEPS)).toBe(id);
  await recording.finish();
  expect([read(id).ticks, read(id).complete, made.log.error.mock.calls]).toEqual([161, true, []]);
  expect(await replayStore.list()).toMatchObject([{ id, complete: true }]);
});

test('a match in which nobody moved is no longer offered once it is deleted', async () => {
  const { game, recording, play } = roomOf();
  expect(play(10)).not.toBe('');
  game.command({ type: 'leave', seat: 0 });
  expect(play(2)).toBe('');
  await recording.finish();
});

test('a block is written after its last tick, and a fault in encoding one ends only the recording', async () => {
  const made = archiveOf();
  const { game, recording, replayStore, play, read } = roomOf(made);
  const id = play(1 + 6 * TICK_RATE, -MOVE_STEPS);
  const listedTicks = () => JSON.parse(readFileSync(join(replayStore.folder, 'listed', `${id}.json`))).ticks;
  await vi.waitFor(() => expect(listedTicks()).toBe(6 * TICK_RATE), { timeout: 20_000 });
  play(5 * TICK_RATE - 1, -MOVE_STEPS);
  const before = game.state;
  game.tick();
  const { events } = game.state;
  game.state.events = null;
  recording.afterTick(before);
  game.state.events = events;
  expect(made.log.error).toHaveBeenCalledOnce();
  expect(play(1)).toBe('');
  await recording.finish();
  expect(read(id).ticks).toBe(6 * TICK_RATE);
});

test('a disk that falls behind ends the recording, and keeps what it had', async () => {
  const { replayStore, log } = archiveOf();
  const file = new ReplayFile(replayStore, SOURCE, log);
  file.append(new Uint8Array(10));
  while (statSync(replayStore.pathOf(file.id), { throwIfNoEntry: false })?.size !== 10) await setImmediate();
  // No write can finish during this loop.
  for (let block = 0; block < 100; block++) file.append(new Uint8Array(100_000));
  await file.close(true);
  expect([statSync(replayStore.pathOf(file.id)).size, log.error.mock.calls.length]).toEqual([10, 1]);
});

test('a disk that fills in mid-block is logged once, the match goes on, and what was written plays', async () => {
  const made = archiveOf();
  const { game, lobby, recording, replayStore, play, read } = roomOf(made);
  const id = play(62, -MOVE_STEPS);
  await vi.waitUntil(() => existsSync(join(replayStore.folder, 'listed', `${id}.json`)), { timeout: 2 ** 30 });
  const handle = await open(replayStore.pathOf(id));
  await handle.close();
  const appending = vi.spyOn(Object.getPrototypeOf(handle), 'appendFile').mockImplementation(async function (bytes) {
    await this.write(bytes.subarray(0, 20));
    throw Object.assign(new Error('no space left on device'), { code: 'ENOSPC' });
  });
  onTestFinished(() => appending.mockRestore());
  play(5 * TICK_RATE, -MOVE_STEPS);
  while (play(1, -MOVE_STEPS) !== '') await setImmediate();
  const { tick } = game.state;
  play(6 * TICK_RATE, MOVE_STEPS);
  await recording.finish();
  expect([game.state.tick - tick, lobby.replayId]).toEqual([6 * TICK_RATE, '']);
  expect(made.log.error.mock.calls).toMatchObject([
    [{ replay: id, err: { code: 'ENOSPC' } }, 'Could not record the match'],
  ]);
  expect(read(id)).toMatchObject({ ticks: 60, warning: expect.stringContaining('cut short') });
});

test('after a failure, recording starts again within a minute of the disk being put right', async () => {
  const made = archiveOf();
  const replayStore = new ReplayStore(join(made.replayStore.folder, 'blocked'), 1e9, made.log);
  writeFileSync(replayStore.folder, '');
  const { recording, play, read } = roomOf({ replayStore, log: made.log });
  while (play(1, -MOVE_STEPS) !== '') await setImmediate();
  rmSync(replayStore.folder);
  const id = play(61 * TICK_RATE, -MOVE_STEPS);
  await recording.finish();
  expect([read(id).complete, made.log.error.mock.calls.length]).toEqual([true, 1]);
});

test('no other user of the machine can list the replays', async () => {
  const { log, replayStore: outer } = archiveOf();
  const { recording, replayStore, play } = roomOf({
    log,
    replayStore: new ReplayStore(join(outer.folder, 'new'), 1e9, log),
  });
  play(TICK_RATE, MOVE_STEPS);
  await recording.finish();
  expect(statSync(replayStore.folder).mode & 0o077).toBe(0);
});

test('a room’s replay proves its level, whether it began with the room or with a restart after a solve', async () => {
  const { game, recording, replayStore, play } = roomOf();
  const solve = () => ({ id: play(5 * TICK_RATE, MOVE_STEPS), ticks: game.state.solvedTick - game.state.startTick });
  const first = solve();
  game.command({ type: 'restart' });
  const second = solve();
  await recording.finish();
  for (const { id, ticks } of [first, second])
    expect(prove(LEVEL, readFileSync(replayStore.pathOf(id))).ticks).toBe(ticks);
});
