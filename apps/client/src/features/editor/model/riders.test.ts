import { vec } from '@throughline/sim';
import { expect, test } from 'vitest';
import { Builder } from '../testing/builder.ts';
import { measure, readingOf } from './ruler.ts';

// A new level is 28 by 16 m, with air from [3, 4] to [25, 13], two spawns and an exit.
const [PLATFORM, PAIR] = [3, 4];

/** A platform at [12, 7], 3 m wide, with one end of a pair on top and the other on the ceiling. */
function built() {
  const builder = new Builder();
  builder.place('platform', [12, 7]);
  builder.place('pair', [12, 7.4]);
  expect(builder.last).toMatchObject({ a: { at: [12, 7.25], facing: 90, on: 'platform1' }, b: { at: [12, 13] } });
  return builder;
}

/** The last pair's ends, in a level that must have no problems. */
function endsOf({ editor, doc }) {
  expect(editor.problems.value).toEqual([]);
  const { a, b } = doc.elements.findLast(({ type }) => type === 'pair');
  return [a, b].map(({ at, on }) => (on ? [...at, on] : at));
}

test('an end stays on its platform when that is dragged, nudged, thickened or renamed', () => {
  const builder = built();
  builder.use('select', [13.3, 7], [17.3, 9]);
  expect(endsOf(builder)).toEqual([
    [16, 9.25, 'platform1'],
    [12, 13],
  ]);
  builder.press('ArrowLeft');
  builder.set(['elements', PLATFORM, 'thickness'], 2);
  builder.set(['elements', PLATFORM, 'id'], 'lift');
  expect(endsOf(builder)).toEqual([
    [15.5, 10, 'lift'],
    [12, 13],
  ]);
  builder.select(PLATFORM, PAIR);
  builder.press('ArrowDown');
  expect(endsOf(builder)).toEqual([
    [15.5, 9.5, 'lift'],
    [12, 13],
  ]);
});

test('an end leaves its platform when it is dragged to a wall, and goes to the one that it is wired to', () => {
  const builder = built();
  builder.use('select', [12, 7.5], [3, 9.25]);
  expect(endsOf(builder)[0]).toEqual([3, 9]);
  builder.set(['elements', PAIR, 'b', 'on'], 'platform1');
  expect(endsOf(builder)[1]).toEqual([12, 6.75, 'platform1']);
});

test('a pair is copied, cut and deleted with its platform', () => {
  const builder = built();
  const act = (keys, at) => {
    builder.select(builder.doc.elements.findLastIndex(({ type }) => type === 'platform'));
    for (const key of keys) builder.press(key, at);
  };
  act(['Control+c', 'Control+v'], [18, 6.5]);
  expect(endsOf(builder)).toEqual([
    [18, 5.25, 'platform2'],
    [18, 13],
  ]);
  act(['Control+x', 'Control+v'], [8, 9.5]);
  expect(endsOf(builder)).toEqual([
    [8, 8.25, 'platform2'],
    [8, 13],
  ]);
  act(['Delete']);
  expect([builder.doc.elements.length, endsOf(builder)[0]]).toEqual([5, [12, 7.25, 'platform1']]);
});

test('the ruler measures a drop into a rising platform, and says if a gun could not open it', () => {
  const builder = new Builder();
  builder.place('platform', [12, 7]);
  const ruler = { drop: vec(12, 10), exit: vec(20, 4) };
  expect(readingOf(measure(builder.doc, ruler))).toContain('A gun can’t open the entry');
  builder.set(['elements', PLATFORM, 'surface'], 'panel');
  const { arc, unshootable } = measure(builder.doc, ruler);
  // It falls 2.75 m toward a portal that rises at 3 m/s.
  expect([unshootable, arc.crossings[0].exitSpeed]).toEqual([[], expect.closeTo(Math.sqrt(9 + 40 * 2.75), 6)]);
});
