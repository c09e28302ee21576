import { step } from '@throughline/sim';
import { afterAll, expect, test, vi } from 'vitest';
import { LevelCatalog } from './level-catalog.ts';

vi.mock('../infra/load/watchdog.ts', () => ({ within: (limitMs) => limitMs }));
afterAll(() => vi.doUnmock('../infra/load/watchdog.ts'));

test('no limit of time can close a room on one of the game’s own levels', () => {
  for (const id of ['top-shelf', 'hall-of-doors', 'playground'])
    expect(new LevelCatalog([], {}).stepperFor(id)).toBe(step);
});

test('any other level has the stated limits: a short one as it opens, and a long one in play', () => {
  const limitAt = (tick) => new LevelCatalog([], {}).stepperFor('custom')(null, { tick, startTick: 1000 }, []);
  expect([1000, 1004, 1005].map(limitAt)).toEqual([100, 100, 500]);
});
