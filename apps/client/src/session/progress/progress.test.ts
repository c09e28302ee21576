import { afterEach, expect, test, vi } from 'vitest';
import { fakeStorage } from '../../lib/testing/fake-storage.ts';
// What a player's browser holds. It must load for ever, so it is never edited.
import saved from './format-1.json';

const [SHELF, FRESH] = [{ id: 'top-shelf' }, { id: 'fresh' }];
const KEY = 'throughline.progress';
const SCORE = { ticks: 1000, portals: 9 };

/** A page that has just loaded, over storage that holds `text`. */
async function openWith(text, faults = {}) {
  const storage = { ...fakeStorage({ [KEY]: text }), ...faults };
  vi.stubGlobal('localStorage', storage).stubGlobal('addEventListener', () => {});
  vi.resetModules();
  const page = await import('./progress.ts');
  page.persistProgress();
  return { ...page, storage, shown: () => Object.fromEntries(page.bests.value) };
}

afterEach(() => vi.unstubAllGlobals());

test('format 1 always loads, and play carries on at the first unsolved chamber', async () => {
  const page = await openWith(JSON.stringify(saved));
  expect(page.shown()).toEqual(saved.bests);
  expect(page.firstUnsolved([SHELF, FRESH])).toBe(FRESH);
  expect(page.firstUnsolved([SHELF, { id: 'long-way-down' }])).toBe(SHELF);
});

test('a reworked chamber stays solved, and its old best is kept apart from the new', async () => {
  const page = await openWith(JSON.stringify(saved));
  const [reworked, old] = [{ ...SHELF, layout: 3 }, saved.bests[SHELF.id]];
  expect([page.isSolved(reworked), page.bestOf(reworked), page.earlierBestOf(reworked)]).toEqual([
    true,
    undefined,
    old,
  ]);
  const slow = { ticks: 99_999, portals: 99 };
  page.recordScore(reworked, slow);
  const reloaded = await openWith(page.storage.items.get(KEY));
  expect([reloaded.bestOf(reworked), reloaded.earlierBestOf(reworked)]).toEqual([slow, old]);
  expect(reloaded.countSolved([reworked, { ...FRESH, layout: 2 }])).toBe(1);
});

test('time and portals each keep their own best, and nothing that another tab or release saved is lost', async () => {
  const page = await openWith(null);
  page.storage.setItem(KEY, JSON.stringify(saved));
  page.recordScore(SHELF, SCORE);
  expect(JSON.parse(page.storage.items.get(KEY))).toEqual({
    format: 1,
    bests: { ...saved.bests, 'top-shelf': { ticks: 1000, portals: 4 } },
  });
});

test.each(['', '{"format":1,', 'null', '[]', '7', '{"format":1,"bests":[]}', '{"format":"1"}'])(
  '%j is a fresh start, and is set aside',
  async (text) => {
    const page = await openWith(text);
    expect(page.storage.items.get(KEY)).toBe(text);
    page.recordScore(FRESH, SCORE);
    expect(JSON.parse(page.storage.items.get(KEY))).toEqual({ format: 1, bests: { fresh: SCORE } });
    expect(page.storage.getItem(`${KEY}.set-aside.1`)).toBe(text);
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

test('a newer format is left alone, and what is solved meanwhile outlasts a reload', async () => {
  const newer = '{"format":2,"stars":[3]}';
  const page = await openWith(newer);
  page.recordScore(FRESH, SCORE);
  const { items } = page.storage;
  const reloaded = await openWith(null, fakeStorage(Object.fromEntries(items)));
  expect([items.get(KEY), reloaded.shown()]).toEqual([newer, { fresh: SCORE }]);
});

const refuse = () => {
  throw new Error('Refused');
};

test.each([
  ['blocked', null, { getItem: refuse }, /blocked or full/],
  ['full', null, { setItem: refuse }, /blocked or full/],
])('storage that is %s is left alone, and progress lasts as long as the page', async (_, text, faults, why) => {
  const page = await openWith(text, faults);
  page.recordScore(FRESH, SCORE);
  expect([page.storage.items.get(KEY), page.shown()]).toEqual([text, { fresh: SCORE }]);
  expect(page.whyUnsaved.value).toMatch(why);
});
