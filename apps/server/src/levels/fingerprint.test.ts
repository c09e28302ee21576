import { loadLevel } from '@throughline/sim';
import { expect, test } from 'vitest';
import { CORRIDOR } from '../../../../packages/replay/src/testing/corridor.ts';
import { fingerprintOf } from './fingerprint.ts';

const plate = (id, x) => ({ type: 'plate', id, at: [x, 1] });
const door = (input) => ({ type: 'door', at: [8, 3], length: 4, inputs: [input] });
const WIRED = [plate('a', 2), plate('b', 5), door('a')];

const fingerprint = (settings, elements = WIRED) =>
  fingerprintOf(loadLevel({ ...CORRIDOR, ...settings, elements: [...elements, ...CORRIDOR.elements] }).file);

test('a fingerprint stays the same from release to release', () => {
  expect(fingerprint({})).toMatchInlineSnapshot(`"8aa06d09c64214bec40bf8e59706ce139bae85e40f163ae49be235b156c0e301"`);
});

test.each([
  [{ name: 'Other', goal: 'Go', author: 'A', hints: ['Walk'], par: { seconds: 3, portals: 0 } }, WIRED],
  [{ dark: true, camera: 'follow', gravity: 20, solution: { format: 1, players: [{ steps: [] }] } }, WIRED],
  [{}, [plate('left', 2), plate(undefined, 5), door('left')]],
  [{}, [{ type: 'sign', at: [5, 3], text: 'Hi' }, { type: 'speech', at: [5, 3], text: 'Hi', inputs: ['b'] }, ...WIRED]],
])('words and looks leave it alone: %j', (settings, elements) => {
  expect(fingerprint(settings, elements)).toBe(fingerprint({}));
});

test.each([
  [{ gravity: 21 }, WIRED],
  [{ hour: 0 }, WIRED],
  [{ guns: [{ fires: 'a' }] }, WIRED],
  [{ rows: CORRIDOR.rows.with(0, 'X'.repeat(14)) }, WIRED],
  [{}, WIRED.with(2, door('b'))],
  [{}, WIRED.with(1, plate('b', 5.5))],
])('anything that affects play changes it: %j', (settings, elements) => {
  expect(fingerprint(settings, elements)).not.toBe(fingerprint({}));
});
