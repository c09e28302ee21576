import { loadLevel, startState, step, TooMuchWork, withinWork } from '@throughline/sim';
import { expect, onTestFinished, test, vi } from 'vitest';
import { BALLS } from '../../../../tests/bench/step/scenes.ts';
import { WORST } from '../../../../tests/bench/worst/levels.ts';
import { TooSlow, within } from '../infra/load/watchdog.ts';
import { LevelCatalog } from './level-catalog.ts';

vi.mock('../infra/load/watchdog.ts', { spy: true });

const bounded = new LevelCatalog([], {}).stepperFor('custom');

test('no limit of work can close a room on one of the game’s own levels', () => {
  for (const id of ['top-shelf', 'hall-of-doors', 'playground'])
    expect(new LevelCatalog([], {}).stepperFor(id)).toBe(step);
});

test('a level that is slow to read is refused for a new room, but doesn’t cost a saved room its life', () => {
  vi.mocked(within).mockImplementation(() => {
    throw new TooSlow();
  });
  onTestFinished(() => void vi.mocked(within).mockReset());
  const level = JSON.stringify(BALLS.level.file);
  expect(() => new LevelCatalog([], { level })).toThrow('too intricate');
  expect(LevelCatalog.restore([], level).uploaded.level.file).toEqual(BALLS.level.file);
});

test('a level that a player made may hold a pit of 90 bouncing balls, and plays the same as with no limit', () => {
  let state = startState(BALLS.level, [0]);
  while (state.tick < 60) state = bounded(BALLS.level, state, []);
  expect(bounded(BALLS.level, state, [])).toEqual(step(BALLS.level, state, []));
});

test('the limit is lower for a level’s first five ticks', () => {
  const level = loadLevel(WORST.hail);
  const state = startState(level, [0]);
  const { units } = withinWork(1e9, () => step(level, state, []));
  expect(units).toBeGreaterThan(2_000_000);
  expect(() => bounded(level, { ...state, tick: 4 }, [])).toThrow(TooMuchWork);
  expect(bounded(level, { ...state, tick: 5 }, []).tick).toBe(6);
});

test.each(['crush', 'clones', 'machines'])('a tick of the level "%s" is stopped, and leaves nothing behind', (name) => {
  const [level, balls] = [loadLevel(WORST[name]), startState(BALLS.level, [0])];
  const before = step(BALLS.level, balls, []);
  expect(() => bounded(level, { ...startState(level, [0]), tick: 5 }, [])).toThrow(TooMuchWork);
  expect(step(BALLS.level, balls, [])).toEqual(before);
});

test('only a room that opens on a solo chamber can play the others', async () => {
  const offersSolo = async (chamber) => {
    const catalog = new LevelCatalog([], {});
    expect((await catalog.openingLevel({ chamber })).id).toBe(chamber);
    return catalog.find('double-duty') !== undefined;
  };
  expect([await offersSolo('you-again'), await offersSolo('top-shelf')]).toEqual([true, false]);
});
