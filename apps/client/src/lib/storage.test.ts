import { afterEach, expect, test, vi } from 'vitest';
import { keysStartingWith, readText, requestPersistence, StoredItem, writeText } from './storage.ts';
import { fakeStorage } from './testing/fake-storage.ts';

const item = new StoredItem('list', {
  version: 2,
  parse: ({ numbers }) => ({ numbers: Array.isArray(numbers) ? numbers.filter(Number.isInteger) : [] }),
});
const WRITTEN = '{"format":2,"numbers":[7]}';

function storageWith(entries) {
  const storage = fakeStorage(entries);
  vi.stubGlobal('localStorage', storage);
  return Object.assign(storage, { all: () => Object.fromEntries(storage.items) });
}

afterEach(() => vi.unstubAllGlobals());

test.each([{}, { list: '{"format":2}' }, { list: '{"format":2,"numbers":[1,2]}' }])('%j is just replaced', (before) => {
  const storage = storageWith(before);
  expect([item.write({ numbers: [7] }), storage.all()]).toEqual([true, { list: WRITTEN }]);
  expect([item.read(), item.unreadTexts()]).toEqual([{ numbers: [7] }, []]);
});

test.each([
  ['', []],
  ['{"format":2,"numbers":[1', []],
  ['null', []],
  ['{"numbers":[1]}', []],
  ['{"format":"3"}', []],
  ['{"format":2,"numbers":[1,"two",3]}', [1, 3]],
  ['{"format":2,"numbers":[1],"addedLater":true}', [1]],
])('%j gives what it can, and is set aside before it is replaced', (text, numbers) => {
  const storage = storageWith({ list: text, 'list.set-aside.1': 'earlier' });
  expect([item.read(), storage.all().list]).toEqual([{ numbers }, text]);
  for (let times = 0; times < 2; times++) {
    storage.items.set('list', text);
    item.write({ numbers: [7] });
    expect(storage.all()).toEqual({ list: WRITTEN, 'list.set-aside.1': 'earlier', 'list.set-aside.2': text });
  }
  expect(item.unreadTexts()).toEqual(['earlier', text]);
});

test('a newer version’s text stays in its place, and this version saves beside it', () => {
  const newer = '{"format":3,"numbers":[1]}';
  const storage = storageWith({ list: newer });
  expect([item.read(), item.write({ numbers: [7] }), item.read()]).toEqual([{ numbers: [] }, true, { numbers: [7] }]);
  expect([storage.all(), item.unreadTexts()]).toEqual([{ list: newer, 'list.format-2': WRITTEN }, [newer]]);
});

test('with no room to set damaged text aside, it is not replaced', () => {
  const storage = storageWith({ list: 'damaged' });
  storage.setItem = (key, text) => {
    if (!storage.items.has(key)) throw new Error('The quota has been exceeded.');
    storage.items.set(key, text);
  };
  expect([item.write({ numbers: [7] }), storage.all()]).toEqual([false, { list: 'damaged' }]);
});

test('with storage blocked, nothing throws', () => {
  vi.stubGlobal('localStorage', undefined);
  expect([item.read(), item.write({}), item.unreadTexts()]).toEqual([{ numbers: [] }, false, []]);
  expect([readText('a'), writeText('a', 'b'), keysStartingWith('a')]).toEqual([null, false, []]);
});

test('persistence is asked for once, and a refusal is no error', () => {
  const persist = vi.fn(() => Promise.reject(new Error('Refused')));
  vi.stubGlobal('navigator', { storage: { persist } });
  requestPersistence();
  requestPersistence();
  expect(persist).toHaveBeenCalledOnce();
});
