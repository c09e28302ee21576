import { chamberNamed, SANDBOXES } from '@throughline/campaign';
import { loadLevel } from '@throughline/sim';
import { expect, test } from 'vitest';
import { isUsable } from './usable.ts';

const usableIn = (level, seat = 0) =>
  ['jump', 'fireA', 'fireB', 'grab', 'throw'].filter((action) => isUsable(action, level, seat)).join(' ');

test.each([
  ['you-again', 'jump'],
  ['loose-ends', 'jump fireA fireB'],
  ['greenhouse', 'jump fireA fireB grab'],
  ['double-duty', 'jump fireA fireB grab throw'],
  ['please-hold', 'jump grab throw'],
])('%s teaches only: %s', (id, actions) => expect(usableIn(chamberNamed(id).level)).toBe(actions));

test('each seat is taught the end that its own gun fires', () => {
  const level = loadLevel({ ...chamberNamed('loose-ends').level.file, guns: [{ fires: 'a' }, { fires: 'b' }] });
  expect([0, 1].map((seat) => usableIn(level, seat))).toEqual(['jump fireA', 'jump fireB']);
});

test('a sandbox teaches everything, since things can be spawned there', () => {
  for (const { level } of SANDBOXES) expect(usableIn(level)).toBe('jump fireA fireB grab throw');
});
