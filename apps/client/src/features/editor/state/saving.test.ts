import { LIMITS, loadLevel, readLevel, writeLevel } from '@throughline/sim';
import { deflateSync } from 'fflate';
import { describe, expect, test, vi } from 'vitest';
import { fakeStorage } from '../../../lib/testing/fake-storage.ts';
import { newDoc } from '../../../session/levels/level-doc.ts';
import { LevelStore } from '../../../session/levels/level-store.ts';
import { MAX_FRAGMENT, readFragment, writeFragment } from '../model/link.ts';
import { Builder } from '../testing/builder.ts';
import FORMAT_1 from '../testing/format-1.json';
import { EditorState } from './editor-state.ts';
import { openFiles } from './files.ts';

const namesOn = (levelStore) => levelStore.list().map(({ doc }) => doc?.name ?? null);

// People hold links and stored levels like these. Never change the file: a new format gets a new one.
describe('what format 1 stored', () => {
  test('opens from a link', () => {
    expect(readLevel(readFragment(FORMAT_1.link)).file).toEqual(loadLevel(FORMAT_1.level).file);
  });

  test('opens from storage, and is left as it was', () => {
    const storage = fakeStorage(FORMAT_1.storage);
    const { editor } = new Builder(storage);
    expect(editor.resume('mjm3k0a1-7c2e')).toBe(true);
    expect(editor.doc.value).toEqual(loadLevel(FORMAT_1.level).file);
    expect(Object.fromEntries(storage.items)).toEqual(FORMAT_1.storage);
  });
});

describe('a link', () => {
  const link = writeFragment(writeLevel(newDoc()));

  test.each([
    ['', /holds no level/],
    [`2${link.slice(1)}`, /of format 2, but this version reads format 1/],
    [`${link.slice(0, 40)}!${link.slice(41)}`, /cut short or damaged/],
    [`${link.slice(0, 40)}…`, /cut short or damaged/],
    [`1.${'A'.repeat(MAX_FRAGMENT)}`, /longer than the limit/],
  ])('that is faulty is refused with the cause (%#)', (fragment, cause) => {
    expect(() => readFragment(fragment)).toThrow(cause);
  });

  // Of each length that base64 can have, and one that is inflated in several pieces.
  const texts = [1, 2, 3, 4, 5, 6, 400].map((count) => Array.from({ length: count }, (_, n) => Math.sin(n)).join());

  test.each([
    ...['.', ')', ').', '!', ',', '*', '_', '__', '-', '%29', '%3E', '%22', '%E3%80%82', '%', '=', '/'],
    ...['%20', '%20try%20it', '%E2%80%8B', '?utm_source=chat', '&fbclid=1', '#', "'s"],
  ])('opens with %s after it', (added) => {
    for (const text of texts) expect(readFragment(writeFragment(text) + added)).toBe(text);
  });

  test.each([
    ['wrapped', (whole) => whole.replace(/.{72}/g, '$&%0D%0A%20')],
    ['given places to break', (whole) => whole.replace(/.{30}/g, '$&%E2%80%8B%C2%AD')],
    ['escaped for Markdown', (whole) => whole.replace(/[_.-]/g, '\\$&')],
    ['escaped for an address', (whole) => whole.replace('.', '%2E').replaceAll('_', '%5f')],
  ])('opens when it has been %s', (_, mangle) => {
    for (const text of texts) expect(readFragment(mangle(writeFragment(text)))).toBe(text);
  });

  test('that is cut short anywhere is refused', () => {
    for (let end = 2; end < link.length; end++) expect(() => readFragment(link.slice(0, end))).toThrow(/cut short/);
  });

  test('that inflates past the limit is refused before its end is read', () => {
    // Were it read to the end, the complaint would be that it is cut short.
    const bomb = deflateSync(new Uint8Array(8 * LIMITS.fileBytes).fill(32)).slice(0, -100);
    expect(() => readFragment(`1.${Buffer.from(bomb).toString('base64url')}`)).toThrow(/larger than the limit of 1 MB/);
  });

  test('is not made if it could not be opened', () => {
    const noise = Array.from({ length: 12_000 }, (_, index) => Math.sin(index)).join();
    expect(() => writeFragment(noise)).toThrow(/share it as a file/);
  });
});

describe('the shelf', () => {
  test('keeps damaged and newer entries as they are, beside those that open', () => {
    const odd = { 'throughline.level.a': '{"format":1,"sav', 'throughline.level.b': '{"format":2}', other: '1' };
    const storage = fakeStorage(odd);
    const builder = new Builder(storage);
    expect(builder.editor.resume('a')).toBe(false);
    builder.set(['name'], 'Mine');
    expect(namesOn(builder.editor.levelStore)).toEqual(['Mine', null, null]);
    expect(Object.fromEntries(storage.items)).toMatchObject(odd);
  });

  test.each(['{"format":1,"sav', '{"format":2}', '{"format":1,"savedAt":1,"text":"{\\"format\\":2}"}'])(
    'never writes over %s, even where it has replaced the level that is open',
    (odd) => {
      for (const isTried of [false, true]) {
        const storage = fakeStorage();
        const builder = new Builder(storage);
        builder.set(['name'], 'Mine');
        const id = builder.editor.id.value;
        storage.setItem(`throughline.level.${id}`, odd);
        if (isTried) expect(builder.editor.resume(id)).toBe(false);
        builder.set(['name'], 'Still mine');
        expect(storage.getItem(`throughline.level.${id}`)).toBe(odd);
        expect(namesOn(builder.editor.levelStore)).toEqual(['Still mine', null]);
      }
    },
  );

  test('holds what full storage refuses, and stores it once there is room', () => {
    const storage = Object.assign(fakeStorage(), { isFull: true });
    const builder = new Builder(storage);
    builder.set(['name'], 'Mine');
    expect([builder.editor.saving.value, namesOn(builder.editor.levelStore)]).toEqual(['refused', ['Mine']]);
    storage.isFull = false;
    builder.editor.save();
    expect([builder.editor.levelStore.isAllKept, namesOn(new LevelStore())]).toEqual([true, ['Mine']]);
  });

  test('lasts as long as the page where storage is blocked', () => {
    vi.stubGlobal('localStorage', undefined);
    const editor = new EditorState(new LevelStore());
    editor.adopt({ ...newDoc(), name: 'Mine' });
    const id = editor.id.value;
    editor.start(newDoc());
    expect([editor.resume(id), editor.doc.value.name, editor.saving.value]).toEqual([true, 'Mine', 'refused']);
  });

  test('keeps the work of both tabs that edit one level', () => {
    const storage = fakeStorage();
    const [one, two] = [new Builder(storage), new Builder(storage)];
    one.set(['name'], 'Shared');
    two.editor.resume(one.editor.id.value);
    one.set(['name'], 'One');
    two.set(['name'], 'Two');
    expect(two.editor.message.value).toMatch(/Another tab/);
    one.set(['name'], 'One again');
    two.set(['name'], 'Two again');
    expect(namesOn(one.editor.levelStore).sort()).toEqual(['One again', 'Two again']);
  });
});

test('of several files, each is opened or named with its fault', async () => {
  const { editor } = new Builder();
  const textOf = (name) => writeLevel({ ...newDoc(), name });
  await openFiles(editor, [
    new File([`\uFEFF${textOf('Зал').replaceAll('\n', '\r\n')}`], 'windows.json'),
    new File([textOf('Typo').replace('"name"', '"nmae"')], 'typo.json'),
    new File([Buffer.from(`\uFEFF${textOf('Wide')}`, 'utf16le')], 'wide.json'),
    new File([' '.repeat(LIMITS.fileBytes + 1)], 'huge.json'),
    new File([textOf('Walled').replace('[6.5, 4.6]', '[1, 1]')], 'walled.json'),
  ]);
  expect(editor.message.value.split('\n')).toEqual([
    '2 levels were added to My levels.',
    'typo.json was not opened:',
    expect.stringMatching(/^line 3, column 3: .*"nmae"/),
    'wide.json was not opened:',
    'the file must be saved as UTF-8.',
    'huge.json was not opened:',
    'the file is larger than the limit of 1 MB.',
  ]);
  expect(namesOn(editor.levelStore).sort()).toEqual(['Walled', 'Зал']);
  expect(editor.problems.value).toHaveLength(1);
});
