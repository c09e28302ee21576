// What every chamber must pass. chambers.slow.test.ts has the checks that play each one many times.

import { elementSchema } from '@throughline/sim';
import { describe, expect, test } from 'vitest';
import { playersOf } from '../chamber.ts';
import { SANDBOXES } from '../sandboxes/index.ts';
import { crowdedSeats, hiddenSigns, signsBehindTags } from '../testing/layout.ts';
import { expectSolved } from '../testing/soundness.ts';
import { CHAMBERS, CHAPTERS, chamberNamed, labelOf } from './index.ts';

describe.each(CHAMBERS)('$id', (chamber) => {
  test('is solved by its script, with no shot refused and nothing leaving the world', () => {
    const { events } = expectSolved(chamber);
    expect(events.filter(({ type, refused }) => type === 'shot' && refused)).toEqual([]);
  });

  test('has a place of its own for each of four robots', () => expect(crowdedSeats(chamber.level)).toEqual([]));

  test('has every sign wholly over air', () => expect(hiddenSigns(chamber.level)).toEqual([]));

  test('starts with no sign behind a name tag', () =>
    expect(signsBehindTags(chamber.level, playersOf(chamber))).toEqual([]));
});

test('no two chambers share an id, a name or a hint', () => {
  const words = CHAMBERS.flatMap(({ id, level, hint }) => [id, level.file.name, hint]);
  expect(words.filter((word, index) => words.indexOf(word) < index)).toEqual([]);
});

test('the first chapter is for one player, and the rest are for two', () => {
  const misplaced = CHAPTERS.flatMap(({ chambers }, index) =>
    chambers.filter((chamber) => playersOf(chamber) !== (index === 0 ? 1 : 2)).map(({ id }) => id),
  );
  expect(misplaced).toEqual([]);
});

test('every element is in some chamber or sandbox, and every material in some chamber', () => {
  const types = new Set(
    [...CHAMBERS, ...SANDBOXES].flatMap(({ level }) => level.file.elements.map(({ type }) => type)),
  );
  expect(elementSchema.options.map(({ shape }) => shape.type.value).filter((type) => !types.has(type))).toEqual([]);
  const tiles = CHAMBERS.flatMap(({ level }) => level.file.rows).join('');
  expect([/#/, /X/, /G/, /=/, /\^/, /~/, /[<>]/, /[()]/].filter((material) => !material.test(tiles))).toEqual([]);
});

test('a chamber is found by its id, and labelled by its chapter and its place there', () => {
  const second = CHAPTERS[1].chambers[1];
  expect(labelOf(chamberNamed(second.id))).toBe('2-2');
  expect(chamberNamed('attic')).toBeUndefined();
});
