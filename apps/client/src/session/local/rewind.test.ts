// Rewind and echo as a player meets them: through a solo game's controls, its HUD and its replay.

import { chamberNamed } from '@throughline/campaign';
import { prove, Replay, verify } from '@throughline/replay';
import { formatHash, hashState, IDLE, loadLevel } from '@throughline/sim';
import { afterAll, afterEach, expect, test, vi } from 'vitest';
import { CORRIDOR } from '../../../../../packages/replay/src/testing/corridor.ts';
import { Solo } from './solo.ts';

const store = vi.hoisted(() => new Map());
vi.mock('../recording/store.ts', () => ({
  saveRecording: (entry, pieces) => store.set(entry.id, { entry, bytes: Buffer.concat(pieces) }),
  deleteReplay: (id) => store.delete(id),
}));
afterAll(() => vi.doUnmock('../recording/store.ts'));
afterEach(() => vi.unstubAllGlobals());

function begin({ isRecorded = false } = {}) {
  store.clear();
  vi.stubGlobal('addEventListener', () => {}).stubGlobal('removeEventListener', () => {});
  const controls = {};
  const game = new Solo(chamberNamed('trust-fall'), controls, () => {});
  if (!isRecorded) game.recorder.record = () => {};
  /** Holds `'rewind'`, a direction, or with 0 nothing, for so many ticks of real time. */
  const hold = (key, ticks, aim = 0) => {
    const isRewinding = key === 'rewind';
    const input = { ...IDLE, aim, moveX: isRewinding ? 0 : 127 * key };
    Object.assign(controls, { isRewinding, isActing: key !== 0, read: () => input });
    for (let tick = 0; tick < ticks; tick++) game.advance();
  };
  return {
    game,
    hold,
    tick: () => game.moment().after.tick,
    roles: () => game.timelineView.value?.tracks.map(({ role }) => role),
  };
}

test('a rewind starts at the game’s speed, quickens, and stops at the start', () => {
  const { game, hold, tick } = begin();
  hold(0, 600);
  hold('rewind', 10);
  expect(tick()).toBe(590);
  hold('rewind', 110);
  expect(tick()).toBeLessThan(600 - 2 * 120);
  hold('rewind', 120);
  expect([tick(), game.timeRate, game.timelineView.value.isAtStart]).toEqual([0, 0, true]);
});

test('time waits after a rewind and after a swap back, with the aim free, until the player acts or swaps', () => {
  const { game, hold, tick, roles } = begin();
  hold(1, 100);
  hold('rewind', 30);
  hold(0, 50, 16384);
  expect([tick(), game.moment().after.robots[0].aim.y]).toEqual([70, expect.closeTo(1)]);
  game.swap();
  hold(0, 10);
  expect([tick(), roles()]).toEqual([80, ['echo', 'steered']]);
  game.swap();
  hold(0, 10);
  expect([tick(), game.timelineView.value.flow]).toEqual([80, 'held']);
  game.swap();
  hold(0, 30);
  expect([tick(), roles()]).toEqual([110, ['idle', 'steered']]);
  hold(0, 150);
  expect(roles()).toBeUndefined();
});

test('a restart, or another chamber, clears the timeline even while time waits', () => {
  const { game, hold, tick, roles } = begin();
  hold(1, 50);
  hold('rewind', 20);
  game.restart();
  hold(0, 5);
  expect([tick(), roles()]).toEqual([35, undefined]);
  hold('rewind', 2);
  game.choose(chamberNamed('you-again'));
  expect([game.echoes(), roles()]).toEqual([[], undefined]);
});

test('the lesson follows the player, in its own chamber only', () => {
  const { game, hold } = begin();
  const after = (key, ticks) => hold(key, ticks) ?? game.echoPrompt.value;
  expect([after(0, 1), after(-1, 200), after('rewind', 200)]).toEqual(['begin', 'rewind', null]);
  game.swap();
  expect([after(0, 1), after(0, 190)]).toEqual(['help', 'retry']);
  game.choose(chamberNamed('on-three'));
  expect(after(0, 1)).toBeNull();
});

test.each([
  ['within a block', 10],
  ['past a stored block', 60],
  ['to before the first block', 300],
])('after a rewind %s, the one replay that is stored verifies, and is of the final timeline', async (_, back) => {
  const { game, hold } = begin({ isRecorded: true });
  hold(1, 30);
  hold(-1, 620);
  hold('rewind', back);
  game.swap();
  hold(1, 320);
  hold('rewind', 5);
  hold(-1, 20);
  game.close();
  await vi.waitUntil(() => store.get(game.replayId)?.entry.complete, 60_000);
  expect([...store.keys()]).toEqual([game.replayId]);
  const { state } = game;
  const verdict = verify(new Replay(store.get(game.replayId).bytes));
  expect(verdict).toEqual({ verified: true, ticks: state.tick, hash: formatHash(hashState(state)), reason: null });
});

test('a solve by rewind and echo proves its level, and so does the next one after a restart', async () => {
  const { game, hold } = begin({ isRecorded: true });
  const level = loadLevel(CORRIDOR);
  game.choose({ id: 'corridor', level, players: 2 });
  for (const wait of [0, 20]) {
    hold(0, wait);
    hold(1, 150);
    hold('rewind', 90);
    game.swap();
    hold(1, 360);
    await vi.waitUntil(() => store.get(game.replayId)?.entry.complete, 60_000);
    expect(prove(level, store.get(game.replayId).bytes)).toMatchObject({ ...game.score, seats: [0, 1] });
    game.restart();
    game.swap();
  }
});
