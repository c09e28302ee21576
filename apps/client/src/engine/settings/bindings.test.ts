import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ACTIONS } from './actions.ts';
import { actionOf, canBind, DEFAULT_BINDINGS, rebind } from './bindings.ts';
import { chosenIn, SETTINGS_FORMAT } from './format.ts';
import { DEFAULT_SETTINGS } from './settings.ts';

const { keys } = DEFAULT_BINDINGS;

test('a key that is taken changes places with the old one', () => {
  expect(rebind(keys, 'grab', 0, 'KeyF')).toEqual({ ...keys, grab: ['KeyF'], throw: ['KeyE'] });
  expect(rebind(keys, 'left', 0, 'ArrowLeft').left).toEqual(['ArrowLeft', 'KeyA']);
  expect(rebind(keys, 'grab', 1, 'Digit1')).toEqual({ ...keys, grab: ['KeyE', 'Digit1'], fireA: ['Mouse0'] });
});

test('no action is left with nothing, but the menu, which always has Escape', () => {
  expect(rebind(keys, 'grab', 1, 'KeyF')).toBeNull();
  expect(rebind(keys, 'grab', 0, null)).toBeNull();
  expect(actionOf(rebind(keys, 'menu', 0, null), 'Escape')).toBe('menu');
});

test("the browser's keys, and another device's, can't be bound", () => {
  expect(['Tab', 'F5', 'ControlLeft', 'Escape', 'Mouse3', 'Pad0', ''].filter((code) => canBind('keys', code))).toEqual(
    [],
  );
  expect(['KeyA', 'Pad9', 'Pad3'].filter((code) => canBind('pad', code))).toEqual(['Pad3']);
});

test('whatever is rebound, the result can be saved and loaded', () => {
  const code = fc.constantFrom(null, 'KeyZ', ...Object.values(keys).flat());
  fc.assert(
    fc.property(fc.array(fc.tuple(fc.constantFrom(...ACTIONS), fc.nat(1), code)), (changes) => {
      const bound = changes.reduce((before, change) => rebind(before, ...change) ?? before, keys);
      expect(SETTINGS_FORMAT.parse(chosenIn({ ...DEFAULT_SETTINGS, keys: bound })).keys).toEqual(bound);
    }),
  );
});
