import { CHAMBERS, chamberNamed } from '@throughline/campaign';
import { expect, test } from 'vitest';
import { chamberAsked } from './chamber-link.ts';

test.each([
  ['1', undefined],
  ['after-you', 'after-you'],
  [null, CHAMBERS[0].id],
  ['constructor', undefined],
])('?chamber=%s opens %s', (asked, id) => expect(chamberAsked(asked, CHAMBERS)?.id).toBe(id));

test('a chamber that this game can’t play is skipped', () => {
  expect(chamberAsked('top-shelf', [chamberNamed('after-you')]).id).toBe('after-you');
});
