import { afterEach, expect, test, vi } from 'vitest';
import { fakeStorage } from '../../lib/testing/fake-storage.ts';
// A file that players have kept. It must restore for ever, so it is never edited.
import saved from './format-1.json';

const [[ID, LEVEL]] = Object.entries(saved.levels);
const NOTHING = { levels: 0, chambers: 0, settings: 0, isSaved: true };

/** A page that has just loaded, over storage with these entries. */
async function openWith(entries = {}) {
  const storage = fakeStorage(entries);
  vi.stubGlobal('localStorage', storage).stubGlobal('addEventListener', () => {});
  vi.resetModules();
  (await import('../progress/progress.ts')).persistProgress();
  (await import('../../engine/settings/storage.ts')).persistSettings();
  const { restoreBackup, writeBackup } = await import('./backup.ts');
  return {
    storage,
    all: () => Object.fromEntries(storage.items),
    backup: () => JSON.parse(writeBackup()),
    restore: (json) => restoreBackup(new Blob([typeof json === 'string' ? json : JSON.stringify(json)])),
  };
}

afterEach(() => vi.unstubAllGlobals());

test('format 1 restores into an empty browser, which after a reload gives the same backup', async () => {
  const page = await openWith();
  expect(await page.restore(saved)).toMatchObject({ levels: 1, chambers: 1, settings: 2, isSaved: true });
  expect((await openWith(page.all())).backup()).toEqual(saved);
});

test('a restore keeps all that is here, and a second one changes nothing', async () => {
  const edited = LEVEL.replace('Hall', 'Great hall');
  const page = await openWith({
    [`throughline.level.${ID}`]: edited,
    'throughline.progress': '{"format":1,"bests":{"top-shelf":{"ticks":900,"portals":9},"b":{"ticks":1,"portals":1}}}',
    'throughline.settings': '{"format":1,"name":"Bo"}',
  });
  expect(await page.restore(saved)).toMatchObject({ levels: 1, chambers: 1, settings: 1, settingsKept: 1 });
  const [{ levels, progress, settings }, stored] = [page.backup(), page.all()];
  expect([levels[ID], Object.values(levels)]).toEqual([edited, [edited, LEVEL]]);
  expect(progress.bests).toEqual({ 'top-shelf': { ticks: 900, portals: 4 }, b: { ticks: 1, portals: 1 } });
  expect(settings).toEqual({ format: 1, name: 'Bo', viewDepth: 5 });
  expect(await page.restore(saved)).toMatchObject(NOTHING);
  expect(page.all()).toEqual(stored);
});

test('a part that is newer is set aside, and the rest is restored', async () => {
  const [page, settings] = [await openWith(), { format: 2, name: 'Ada' }];
  expect(await page.restore({ ...saved, settings })).toMatchObject({ levels: 1, settings: 0, hasUnread: true });
  expect(page.backup().setAside.settings).toEqual([JSON.stringify(settings)]);
});

test('a file that can’t be restored says why and changes nothing, and full storage is reported', async () => {
  const page = await openWith();
  for (const [json, why] of [
    ['', 'not a Throughline backup'],
    [{ format: 1, rows: [] }, 'not a Throughline backup'],
    [JSON.stringify(saved).slice(0, -9), 'cut short'],
    [{ ...saved, format: 2 }, 'format 2, but this version reads format 1'],
    [{ ...saved, levels: [7] }, '“levels” part is damaged'],
  ])
    await expect(page.restore(json)).rejects.toThrow(why);
  expect(page.all()).toEqual({});
  page.storage.isFull = true;
  expect(await page.restore(saved)).toMatchObject({ levels: 0, isSaved: false });
});
