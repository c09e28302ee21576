import { TRANSFER_LIMITS } from '@throughline/netcode/community';
import { beforeEach, expect, test, vi } from 'vitest';
import { fakeStorage } from '../../lib/testing/fake-storage.ts';

/** The modules of a browser with storage of its own. */
async function device(stored = {}) {
  const storage = fakeStorage();
  for (const [key, value] of Object.entries(stored)) storage.setItem(key, JSON.stringify({ format: 1, ...value }));
  vi.stubGlobal('localStorage', storage);
  vi.resetModules();
  const progress = await import('../progress/progress.ts');
  progress.persistProgress();
  return {
    ...progress,
    ...(await import('./carried.ts')),
    ...(await import('./other-profiles.ts')),
    ...(await import('../community/secret.ts')),
    ...(await import('../backup/levels.ts')),
    ...(await import('../workshop/origins.ts')),
  };
}

beforeEach(() => {
  vi.stubGlobal('addEventListener', () => {});
  return () => vi.unstubAllGlobals();
});

test('what a link carries is added to what is here, and neither side loses a best or a level', async () => {
  const laptop = await device({
    'throughline.progress': { bests: { a: { ticks: 50, portals: 9 }, b: { ticks: 7, portals: 7 } } },
    'throughline.level.same-id': { savedAt: 1, text: 'the laptop’s' },
    'throughline.workshop': { levels: { 'same-id': { publishedAs: 'published' } } },
  });
  const { contents } = laptop.packForLink('Ada');
  const phone = await device({
    'throughline.progress': { bests: { a: { ticks: 90, portals: 2 }, c: { ticks: 8, portals: 8 } } },
    'throughline.level.same-id': { savedAt: 2, text: 'the phone’s' },
  });
  const [carried] = phone.readCarried(contents);
  expect([phone.merge(carried), phone.merge(carried)]).toEqual([
    { levels: 1, bests: 2 },
    { levels: 0, bests: 0 },
  ]);
  expect(Object.fromEntries(phone.bests.value)).toEqual({
    a: { ticks: 50, portals: 2 },
    b: { ticks: 7, portals: 7 },
    c: { ticks: 8, portals: 8 },
  });
  const levels = Object.entries(phone.storedLevels()).map(([id, entry]) => [
    JSON.parse(entry).text,
    phone.originOf(id),
  ]);
  expect(levels).toEqual([
    ['the phone’s', {}],
    ['the laptop’s', { publishedAs: 'published' }],
  ]);
  expect(() => phone.readCarried(contents.slice(0, -9))).toThrow(/cut short/);
  expect(() => phone.readCarried('{"format":2}')).toThrow(/newer version/);
});

test('a link takes as many levels as fit, and says how many it left', async () => {
  const level = (savedAt) => ({ savedAt, text: `${'"é'.repeat(70_000)}${savedAt}` });
  const { packForLink } = await device(
    Object.fromEntries([1, 2, 3, 4].map((n) => [`throughline.level.${n}`, level(n)])),
  );
  const { contents, levelsLeft } = packForLink('Ada');
  expect(levelsLeft).toBe(2);
  expect(Buffer.byteLength(JSON.stringify(contents))).toBeLessThanOrEqual(TRANSFER_LIMITS.bytes);
});

test('taking up another profile keeps this browser’s own, to go back to', async () => {
  const [own, other] = [
    { secret: 'a'.repeat(32), name: 'Ada' },
    { secret: 'b'.repeat(32), name: 'Bo' },
  ];
  const { switchProfile, otherProfiles, profileSecret } = await device({
    'throughline.profile': { secret: own.secret },
  });
  switchProfile(other, own.name);
  expect([profileSecret(), otherProfiles()]).toEqual([other.secret, [own]]);
  switchProfile(own, other.name);
  expect([profileSecret(), otherProfiles()]).toEqual([own.secret, [other]]);
});
