import { CONTENTS, entryNamed } from '@throughline/campaign';
import { expect, test } from 'vitest';
import { chamberAsked } from './chamber-link.ts';

test.each([
  ['1', undefined],
  ['after-you', 'after-you'],
  [null, CONTENTS[0].id],
  ['constructor', undefined],
])('?chamber=%s opens %s', (asked, id) => expect(chamberAsked(asked, CONTENTS)?.id).toBe(id));

test('a chamber that this game can’t play is skipped', () => {
  expect(chamberAsked('top-shelf', [entryNamed('after-you')]).id).toBe('after-you');
});
