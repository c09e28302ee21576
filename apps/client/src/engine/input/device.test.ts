import { expect, test } from 'vitest';
import { changeSettings, settings } from '../settings/settings.ts';
import { codeName, device, grabLabel, isShared } from './device.ts';
import { learnKey } from './key-names.ts';
import { learnPad } from './pad-names.ts';

const namesOf = (...codes) => codes.map(codeName).join(' ');

test('the grab prompt follows the binding and the device', () => {
  expect(grabLabel.value).toBe('E');
  changeSettings({ keys: { ...settings.value.keys, grab: ['KeyG'] } });
  expect(grabLabel.value).toBe('G');
  isShared.value = true;
  expect(grabLabel.value).toBe('G / X');
  isShared.value = false;
  device.value = 'pad';
  expect(grabLabel.value).toBe('X');
  device.value = 'touch';
  expect(grabLabel.value).toBe('Grab');
});

test('one key gives AZERTY away, while digits and Cyrillic keys keep their names', () => {
  expect(namesOf('KeyW', 'Semicolon', 'Numpad0')).toBe('W ; Numpad 0');
  learnKey('KeyA', 'q');
  learnKey('Digit1', '&');
  learnKey('KeyF', 'а');
  learnKey('BracketLeft', 'Dead');
  learnKey('Minus', 'ß');
  expect(namesOf('KeyW', 'KeyA', 'KeyQ', 'Digit1', 'KeyF', 'BracketLeft', 'Minus')).toBe('Z Q A 1 F [ ß');
});

test.each([
  ['Xbox Wireless Controller (STANDARD GAMEPAD Vendor: 045e Product: 0b13)', 'standard', 'A LT'],
  ['054c-0ce6-Wireless Controller', 'standard', '✕ L2'],
  ['Pro Controller Extended Gamepad', 'standard', 'B ZL'],
  ['USB Joystick', '', 'Button 1 Button 7'],
])('the buttons of “%s”', (id, mapping, names) => {
  learnPad({ id, mapping });
  expect(namesOf('Pad0', 'Pad6')).toBe(names);
});
