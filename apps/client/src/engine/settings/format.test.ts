import fc from 'fast-check';
import { expect, test } from 'vitest';
import { decode } from '../../lib/storage.ts';
import { chosenIn, SETTINGS_FORMAT } from './format.ts';
// What a player's browser holds. It must load for ever, so it is never edited.
import saved from './format-1.json';
import { DEFAULT_SETTINGS, suitedTo } from './settings.ts';

const { format: _, ...chosen } = saved;
const readSettings = (text) => decode(SETTINGS_FORMAT, text).data;
const readWith = (change) => readSettings(JSON.stringify({ ...saved, ...change }));

test('format 1 always loads', () => {
  expect(readWith({})).toMatchObject(chosen);
  expect(decode(SETTINGS_FORMAT, JSON.stringify(saved)).condition).toBe('whole');
});

test('settings from before an action existed gain those of its keys that are free, and lose none of their own', () => {
  expect(readWith({})).toMatchObject({
    keys: {
      grab: ['Mouse1'],
      respawn: ['KeyH'],
      lookHere: ['KeyZ'],
      portalHere: ['KeyX'],
      countdown: ['KeyC'],
      chat: ['KeyY', 'Enter'],
    },
    pad: { lookHere: ['Pad10'] },
  });
  const keys = { ...saved.keys, jump: ['KeyX', 'Enter'] };
  expect(readWith({ keys }).keys).toMatchObject({ ...keys, portalHere: [], chat: ['KeyY'] });
});

test('settings from before there was music keep their volumes, and gain its own', () => {
  expect(readWith({}).volumes).toEqual({ master: 0.35, effects: 0.6, ambience: 0, music: 0.6 });
  expect(readWith({ volumes: { ...saved.volumes, music: 0 } }).volumes.music).toBe(0);
});

test('a player who had given G a use keeps every binding, and has no key to close portals', () => {
  expect(readWith({}).keys.close).toEqual(['KeyB']);
  const keys = { ...saved.keys, grab: ['KeyB'] };
  expect(readWith({ keys })).toMatchObject({ keys: { ...keys, close: [] }, pad: { ...saved.pad, close: [] } });
});

test('what is written is read back, and what was never chosen is not written', () => {
  expect(SETTINGS_FORMAT.parse(chosenIn(readWith({})))).toEqual(readWith({}));
  expect(chosenIn({ ...DEFAULT_SETTINGS, viewDepth: 3 })).toEqual({ viewDepth: 3 });
});

test.each([null, '', '{"format":1,', 'null', '[]', '7', '{"viewDepth":3}', '{"format":2,"viewDepth":3}'])(
  '%j gives the defaults',
  (text) => expect(readSettings(text)).toEqual(DEFAULT_SETTINGS),
);

test.each([
  ['name', 7],
  ['name', '\u202e\n'],
  ['volumes', 'loud'],
  ['camera', 'drone'],
  ['quality', 'ultra'],
  ['viewDepth', 0],
  ['viewDepth', 2.5],
  ['reducedMotion', 'yes'],
  ['gameSpeed', 0],
  ['gameSpeed', undefined],
  ['keys', { ...saved.keys, left: ['KeyL'] }],
  ['pad', []],
])('a bad %s (%j) loses nothing else', (field, value) => {
  expect(readWith({ [field]: value })).toEqual({ ...readWith({}), [field]: DEFAULT_SETTINGS[field] });
});

test('one bad volume or binding loses none of the others', () => {
  const read = readWith({
    volumes: { ...saved.volumes, effects: 11 },
    keys: { ...saved.keys, left: [], right: ['Escape'], up: ['Pad0'] },
  });
  const { left, right, up } = DEFAULT_SETTINGS.keys;
  expect(read.volumes).toEqual({ ...readWith({}).volumes, effects: 1 });
  expect(read.keys).toEqual({ ...readWith({}).keys, left, right, up });
});

test('any value in any field leaves the other fields alone', () => {
  fc.assert(
    fc.property(fc.constantFrom(...Object.keys(chosen)), fc.jsonValue(), (field, value) => {
      expect({ ...readWith({ [field]: value }), [field]: null }).toEqual({ ...readWith({}), [field]: null });
    }),
  );
});

test('a level’s camera gives way to one that the player has chosen', () => {
  const cameraFor = (camera, text) => suitedTo({ file: { camera } }, readSettings(text)).camera;
  expect(cameraFor('carried', '{"format":1,"viewDepth":3}')).toBe('carried');
  expect(cameraFor('carried', '{"format":1,"camera":"chamber"}')).toBe('chamber');
  expect(cameraFor(undefined, null)).toBe('auto');
});

test('settings from before rewind gain a key for it even if Shift has a use, and keep every button', () => {
  expect(readWith({})).toMatchObject({
    keys: { ...saved.keys, rewind: ['Backspace'] },
    pad: { ...saved.pad, rewind: [] },
  });
  const keys = { ...saved.keys, jump: ['Space'] };
  expect(readWith({ keys }).keys.rewind).toEqual(['ShiftLeft', 'Backspace']);
});
