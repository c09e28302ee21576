import { expect, test } from 'vitest';
import { CHAMBERS } from './chambers/index.ts';
import { STORY } from './story.ts';

/** Characters: two lines under the chamber on the smallest phone. */
const LONGEST_LINE = 90;

test('the story has a line for each chamber, in playing order', () => {
  expect(Object.keys(STORY)).toEqual(CHAMBERS.map(({ id }) => id));
});

test('every line fits a phone', () => {
  expect(Object.values(STORY).filter((line) => line.length > LONGEST_LINE)).toEqual([]);
});
