import { afterEach, expect, test, vi } from 'vitest';
// What a player's browser holds. It must load for ever, so it is never edited.
import saved from './format-1.json';

const [SHELF, FRESH] = [{ id: 'top-shelf' }, { id: 'fresh' }];
const SCORE = { ticks: 1000, portals: 9 };

/** A page that has just loaded, over storage that holds `text`. */
async function openWith(text, faults = {}) {
  const storage = {
    text,
    getItem: () => storage.text,
    setItem: (_, text) => Object.assign(storage, { text }),
    ...faults,
  };
  vi.stubGlobal('localStorage', storage).stubGlobal('addEventListener', () => {});
  vi.resetModules();
  const page = await import('./progress.ts');
  page.keepProgress();
  return { ...page, storage, shown: () => Object.fromEntries(page.bests.value) };
}

afterEach(() => vi.unstubAllGlobals());

test('format 1 always loads, and play carries on at the first unsolved chamber', async () => {
  const page = await openWith(JSON.stringify(saved));
  expect(page.shown()).toEqual(saved.bests);
  expect(page.firstUnsolved([SHELF, FRESH])).toBe(FRESH);
  expect(page.firstUnsolved([SHELF, { id: 'long-way-down' }])).toBe(SHELF);
});

test('time and portals each keep their own best, and nothing that another tab or release saved is lost', async () => {
  const page = await openWith(null);
  page.storage.text = JSON.stringify(saved);
  page.recordScore(SHELF, SCORE);
  expect(JSON.parse(page.storage.text)).toEqual({
    format: 1,
    bests: { ...saved.bests, 'top-shelf': { ticks: 1000, portals: 4 } },
  });
});

test.each(['', '{"format":1,', 'null', '[]', '7', '{"format":1,"bests":[]}', '{"format":"1"}'])(
  '%j is a fresh start',
  async (text) => {
    const page = await openWith(text);
    expect(page.storage.text).toBe(text);
    page.recordScore(FRESH, SCORE);
    expect(JSON.parse(page.storage.text)).toEqual({ format: 1, bests: { fresh: SCORE } });
  },
);

test.each([
  null,
  'fast',
  { ticks: 0, portals: 1 },
  { ticks: 5, portals: -1 },
  { ticks: 5.5, portals: 1 },
  { ticks: 5 },
])('a bad entry (%j) loses no other', async (entry) => {
  const page = await openWith(JSON.stringify({ ...saved, bests: { fresh: entry, ...saved.bests } }));
  expect(page.shown()).toEqual(saved.bests);
});

const refuse = () => {
  throw new Error('Refused');
};

test.each([
  ['of a newer format', '{"format":2,"stars":[3]}', {}, /newer version/],
  ['blocked', null, { getItem: refuse }, /blocked or full/],
  ['full', null, { setItem: refuse }, /blocked or full/],
])('storage that is %s is left alone, and progress lasts as long as the page', async (_, text, faults, why) => {
  const page = await openWith(text, faults);
  page.recordScore(FRESH, SCORE);
  expect([page.storage.text, page.shown()]).toEqual([text, { fresh: SCORE }]);
  expect(page.whyUnsaved.value).toMatch(why);
});
