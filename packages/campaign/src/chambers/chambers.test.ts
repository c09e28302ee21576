// What every chamber must pass. chambers.slow.test.ts has the checks that play each one many times.

import { fileURLToPath } from 'node:url';
import { elementSchema } from '@throughline/sim';
import { describe, expect, test } from 'vitest';
import { playersOf } from '../chamber.ts';
import { entryNamed, labelOf, loadChamber } from '../lookup.ts';
import { chamberAfter, FINALE } from '../progress.ts';
import { SANDBOXES } from '../sandboxes/index.ts';
import { fileOf, levelTextFor, unlistedIds } from '../testing/files.ts';
import { crowdedSeats, hiddenSigns, LONGEST_STORY, signsBehindTags } from '../testing/layout.ts';
import { ratingsOf } from '../testing/ratings.ts';
import { expectSolved } from '../testing/soundness.ts';
import { CHAMBERS, CHAPTERS, CO_OP_CHAMBERS, chamberNamed } from './index.ts';

describe.each(CHAMBERS)('$id', (chamber) => {
  test('is solved by its script, with no shot refused, and has that par in a tidy file (`npm run chambers`)', async () => {
    const { state, events } = expectSolved(chamber);
    expect(events.filter(({ type, refused }) => type === 'shot' && refused)).toEqual([]);
    await expect(levelTextFor(chamber, state)).toMatchFileSnapshot(fileURLToPath(fileOf(chamber.id, '.json')));
  });

  test('has a hint, and a line of the story that fits a phone', () => {
    expect(chamber.level.file.hints.length).toBeGreaterThan(0);
    expect(chamber.story.length).toBeLessThanOrEqual(LONGEST_STORY);
  });

  test('can be loaded by itself', async () => expect(await loadChamber(entryNamed(chamber.id))).toBe(chamber));

  test('has no ratings but well-formed ones', () => expect(() => ratingsOf(chamber)).not.toThrow());

  test('has a place of its own for each of four robots', () => expect(crowdedSeats(chamber.level)).toEqual([]));

  test('has every sign wholly over air', () => expect(hiddenSigns(chamber.level)).toEqual([]));

  test('starts with no sign behind a name tag', () =>
    expect(signsBehindTags(chamber.level, playersOf(chamber))).toEqual([]));
});

test('no two chambers share an id, a name or a hint', () => {
  const words = CHAMBERS.flatMap(({ id, level }) => [id, level.file.name, ...level.file.hints]);
  expect(words.filter((word, index) => words.indexOf(word) < index)).toEqual([]);
});

test('every level file in a chapter’s folder is in the campaign', () => expect(unlistedIds(CHAMBERS)).toEqual([]));

test.each(CHAPTERS)('the chambers of $id are in its folder, and all for as many players', ({ id, chambers }) => {
  expect(chambers.filter((chamber) => !fileOf(chamber.id, '').href.endsWith(`/${id}/${chamber.id}`))).toEqual([]);
  expect(new Set(chambers.map(playersOf)).size).toBe(1);
});

test('the chapters after the ending are last, and a pair plays the finale', () => {
  const first = CHAPTERS.findIndex(({ chambers }) => chambers.includes(FINALE)) + 1;
  expect(CHAPTERS.filter(({ isAfterEnding }) => isAfterEnding)).toEqual(CHAPTERS.slice(first));
  expect(playersOf(FINALE)).toBe(2);
});

test('a pair goes on through only the co-op chambers, and one player through them all', () => {
  expect(CHAMBERS.map((chamber) => chamberAfter(chamber, CHAMBERS))).toEqual([...CHAMBERS.slice(1), undefined]);
  expect(CO_OP_CHAMBERS.map((chamber) => chamberAfter(chamber))).toEqual([...CO_OP_CHAMBERS.slice(1), undefined]);
  expect(chamberAfter(CHAMBERS[0])).toBe(CO_OP_CHAMBERS[0]);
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
