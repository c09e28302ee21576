import { SERVER_HEADER } from '@throughline/netcode';
// A spectator in virtual time, with a server that records as the real one does.

import { setImmediate } from 'node:timers/promises';
import { Authority, SpectatorReplica } from '@throughline/netcode';
import { Recorder } from '@throughline/replay';
import { BUTTON, IDLE, loadLevel, MOVE_STEPS, TICK_RATE } from '@throughline/sim';
import { afterEach, expect, test, vi } from 'vitest';
import { writeClientMessage } from '../../../../../packages/netcode/src/wire.ts';
import { LivePlayback } from './live-playback.ts';

const LEVEL = loadLevel({
  format: 1,
  rows: ['#'.repeat(12), ...Array(4).fill(`#${'.'.repeat(10)}#`), '#'.repeat(12)],
  elements: [{ type: 'spawn', at: [3, 1.6] }],
});

afterEach(() => {
  vi.unstubAllGlobals();
  vi.restoreAllMocks();
});

/** Someone who comes in ten seconds late. `served` has the size of each answer. */
async function lateWatcher(replayId, recordedTicks = Infinity) {
  const [game, pieces, served, places] = [new Authority(LEVEL), [], [], []];
  const player = game.connect(0, () => {});
  const info = { date: '2026-12-26T12:00:00.000Z', chamber: null };
  const [files, link] = [{ [replayId]: pieces }, { wait: () => {} }];
  const lobby = { value: { players: { 0: { seat: 0, name: 'Ada' } }, replayId, replayStart: 0 } };
  let recorder = new Recorder(LEVEL, game.state, info, (bytes) => pieces.push(bytes));
  recorder.name(0, 'Ada');
  const now = () => (1000 * game.state.tick) / TICK_RATE;
  vi.spyOn(performance, 'now').mockImplementation(now);
  vi.stubGlobal('fetch', async (path, { headers: { range } }) => {
    await link.wait();
    const file = files[path.split('/').at(-1)];
    if (!file) return new Response(null, { status: 404, headers: { [SERVER_HEADER]: '1' } });
    const body = Buffer.concat(file).subarray(Number(range?.match(/\d+/) ?? 0));
    served.push(body.length);
    return new Response(body, { status: range ? 206 : 200 });
  });
  /** The room goes on to another match, in which Bo has the seat. */
  const nextMatch = (id) => {
    [files[id], recordedTicks] = [[], Infinity];
    recorder = new Recorder(LEVEL, game.state, info, (bytes) => files[id].push(bytes));
    recorder.name(0, 'Bo');
    lobby.value = { players: { 0: { seat: 0, name: 'Bo' } }, replayId: id, replayStart: game.state.tick };
  };
  let playback = null;
  const run = async (seconds) => {
    for (let count = 0; count < seconds * TICK_RATE; count++) {
      const tick = game.state.tick + 1;
      const input = {
        ...IDLE,
        moveX: tick % 80 < 40 ? MOVE_STEPS : -MOVE_STEPS,
        pressed: tick % 300 === 50 ? BUTTON.fireA : 0,
      };
      player.receive(writeClientMessage({ type: 'inputs', tick, inputs: [input] }));
      game.tick();
      if (tick <= recordedTicks) recorder.record(game.lastInputs, game.state);
      if (tick === recordedTicks) recorder.finish();
      places[tick] = game.state.bodies[0].position.x;
      playback?.update(now());
      await setImmediate();
    }
  };
  await run(10);
  const replica = new SpectatorReplica(() => {});
  game.spectatorStream.admit((bytes) => replica.receive(bytes, now()));
  await run(0.5);
  playback = new LivePlayback({ replica, lobby, update: (now) => replica.update(now) });
  await run(1);
  /** Seconds behind the server, once it is clear that what shows is what happened. */
  const behind = () => {
    const { tick, bodies } = playback.moment().before;
    expect(bodies[0].position.x).toBeCloseTo(places[tick], 2);
    return (game.state.tick - tick) / TICK_RATE;
  };
  return { playback, run, behind, served, pieces, files, link, nextMatch };
}

test('a late spectator rewinds to before they came, plays on through the join, and catches up', async () => {
  const { playback, run, behind, served, pieces } = await lateWatcher('id');
  expect([playback.isLive.value, behind() < 0.2]).toEqual([true, true]);
  playback.seek(0);
  for (let second = 0; second < 15; second++) {
    await run(1);
    expect(behind()).toBeCloseTo(11.5, 1);
  }
  expect(playback.isLive.value).toBe(false);
  expect(playback.timeline.markers.map(({ tick }) => tick)).toEqual([50, 350, 650, 950, 1250, 1550]);
  // No byte is fetched twice, but the one that each range starts on.
  expect(served.reduce((sum, size) => sum + size - 1)).toBeLessThanOrEqual(Buffer.concat(pieces).length);

  playback.speed.value = 16;
  await run(2);
  expect([playback.isLive.value, playback.speed.value, behind() < 0.2]).toEqual([true, 1, true]);
});

test('a pause falls behind, for longer than the spectator keeps scenes, until they go live', async () => {
  const { playback, run, behind } = await lateWatcher('id');
  playback.toggle();
  await run(25);
  expect(behind()).toBeCloseTo(25, 0);
  playback.goLive();
  await run(0.1);
  expect([playback.isLive.value, behind() < 0.2]).toEqual([true, true]);
});

test('where nothing is recorded, a spectator rewinds through what they saw, and asks for nothing', async () => {
  const { playback, run, behind, served } = await lateWatcher('');
  await run(3);
  playback.seek(0);
  await run(1);
  expect(behind()).toBeCloseTo(4.5, 0);
  expect(served).toEqual([]);
});

test('going back crosses the time after a replay has ended, and playing on skips it', async () => {
  const { playback, run, behind } = await lateWatcher('id', 6 * TICK_RATE);
  playback.seek(playback.tick.value - 3 * TICK_RATE);
  await run(1);
  expect(behind()).toBeCloseTo(10.5, 1);
  await run(4.5);
  expect(playback.tick.value).toBeGreaterThan(10 * TICK_RATE);
});

/** The game's tick by the clock, and by the picture. */
const clockAndPicture = (playback) => [playback.timeline.start + playback.tick.value, playback.moment().before.tick];

test.each([
  ['stalls', (stall) => stall],
  ['fails', () => Promise.reject(new TypeError('Failed to fetch'))],
])('while a rewind’s download %s, the clock waits with the picture, and then nothing is missed', async (_, wait) => {
  const { playback, run, link } = await lateWatcher('id');
  let release;
  const stall = new Promise((resolve) => {
    release = resolve;
  });
  link.wait = () => wait(stall);
  await run(25);
  playback.seek(9 * TICK_RATE);
  await run(4);
  expect([...clockAndPicture(playback), playback.isLoading.value]).toEqual([600, 600, true]);
  link.wait = release;
  release();
  await run(2);
  const [clock, picture] = clockAndPicture(playback);
  expect([clock, clock > 600 && clock <= 720, playback.isLoading.value]).toEqual([picture, true, false]);
});

test('a spectator who is far behind sees the next match from its start, with its own players', async () => {
  const { playback, run, nextMatch } = await lateWatcher('first', 12 * TICK_RATE);
  playback.toggle();
  await run(3.5);
  nextMatch('second');
  await run(30);
  const credits = () => [playback.timeline.replayIdAt(playback.tick.value), playback.named[0].name];
  expect(credits()).toEqual(['first', 'Ada']);
  playback.toggle();
  const seen = new Set();
  for (let frame = 0; frame < 4 * TICK_RATE; frame++) {
    await run(1 / TICK_RATE);
    const [clock, picture] = clockAndPicture(playback);
    if (!playback.isLoading.value) seen.add(picture);
    if (!playback.isLoading.value) expect(picture).toBe(clock);
  }
  expect([...seen].find((tick) => tick > 12 * TICK_RATE)).toBeCloseTo(15 * TICK_RATE, -0.7);
  expect(credits()).toEqual(['second', 'Bo']);
  playback.goLive();
  await run(0.1);
  expect([playback.timeline.start, ...credits()]).toEqual([15 * TICK_RATE, 'second', 'Bo']);
});

test.each([
  ['after its replay has ended', 'id'],
  ['where nothing is recorded', ''],
])('a spectator who pauses %s stays on that picture', async (_, id) => {
  const { playback, run, behind } = await lateWatcher(id, 6 * TICK_RATE);
  playback.toggle();
  const paused = clockAndPicture(playback);
  await run(25);
  expect([clockAndPicture(playback), playback.isLoading.value]).toEqual([paused, false]);
  playback.toggle();
  await run(1);
  expect(behind()).toBeCloseTo(20, 0);
});

test('a replay that has been deleted is passed over', async () => {
  const { playback, run, behind, files } = await lateWatcher('id');
  delete files.id;
  await run(25);
  playback.seek(9 * TICK_RATE);
  await run(3);
  expect(behind()).toBeCloseTo(20, 0);
});
