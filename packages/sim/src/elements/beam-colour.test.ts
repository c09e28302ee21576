import { expect, test } from 'vitest';
import { channelsOf, vec } from '../index.ts';
import { Bench, end, pair, room, spawn } from '../testing/bench.ts';

// The beam goes from the left wall into the right wall at y = 3, and from the left wall onto the receiver at y = 7.
const ROWS = room(20, 8);
const [NEAR, FAR] = [end(21, 3, 180), end(1, 7, 0)];
const laser = (colour, fields) => ({ type: 'laser', id: 'laser', at: [1, 3], facing: 0, colour, ...fields });
const receiver = (colour) => ({ type: 'receiver', id: 'receiver', at: [21, 7], facing: 180, colour });
const shine = (elements, fields) => new Bench(ROWS, elements, fields).run(3);
const coloursOf = (bench) => bench.status('laser').legs.map(({ colour }) => channelsOf(colour).join(' '));

test.each([
  ['a to b', pair(NEAR, FAR, { filter: ['red'] }), undefined, ['red green blue', 'green blue']],
  ['b to a', pair(FAR, NEAR, { filter: ['red'] }), ['blue'], ['blue', 'red blue']],
  [
    'frames',
    [
      { type: 'frame', ...NEAR, link: 'far', filter: ['red'] },
      { type: 'frame', id: 'far', ...FAR, filter: ['blue'] },
    ],
    ['green', 'blue'],
    ['green blue', 'red green'],
  ],
])('a beam is filtered through %s', (_way, portals, colour, colours) => {
  expect(coloursOf(shine([laser(colour), portals].flat()))).toEqual(colours);
});

test('a gun’s pair filters it, whatever its other rules', () => {
  const gun = { filter: ['green'], widths: [2, 3], handedness: 'flip', turnsGravity: true, efficiency: 50, pace: 2 };
  const bench = shine([laser(), spawn(10)], { guns: [gun] })
    .shoot('fireA', 21, 3.6)
    .shoot('fireB', 1, 7);
  expect(coloursOf(bench.run(2))).toEqual(['red green blue', 'red blue']);
});

test('it dies in a pair that takes all that it has', () => {
  const bench = shine([laser(['red']), pair(NEAR, FAR, { filter: ['red', 'blue'] }), receiver()]);
  expect([coloursOf(bench), bench.status('laser').endsOn, bench.isOn('receiver')]).toEqual([['red'], 'nothing', false]);
});

test.each([
  [undefined, true],
  [['blue', 'green'], true],
  [['green'], false],
  [['red', 'green', 'blue'], false],
])('a green and blue beam on a receiver for %o turns it on: %s', (colour, on) => {
  const bench = shine([laser(), pair(NEAR, FAR, { filter: ['red'] }), receiver(colour)]);
  expect(bench.status('receiver')).toEqual({ on, gets: 6 });
});

test('two beams on a receiver neither mix nor spoil each other', () => {
  const beams = [laser(['red'], { at: [1, 6.5] }), laser(['green'], { id: 'other', at: [1, 7.5] })];
  const isOn = (colour) => shine([...beams, receiver(colour)]).isOn('receiver');
  expect([['red', 'green'], ['red']].map(isOn)).toEqual([false, true]);
});

test.each([
  ['green', {}, true],
  ['red', { filter: ['red'] }, false],
  ['day', {}, true],
  ['day', { hours: 6 }, false],
  ['night', { hours: 6 }, true],
])('a %s veil stops it beyond a pair with %o: %s', (stops, rules, isStopped) => {
  const bench = shine([laser(), pair(NEAR, FAR, rules), receiver(), { type: 'veil', at: [20.75, 7], stops }]);
  const { legs, endsOn } = bench.status('laser');
  expect([legs.at(-1).to.x, endsOn, bench.isOn('receiver')]).toEqual(
    isStopped ? [20.5, 'veil', false] : [21, 'wall', true],
  );
});

test('a veil shelters a robot from a burning beam', () => {
  const losses = ['red', 'blue'].map((stops) => {
    const elements = [laser(['red'], { at: [1, 1.6], burns: true }), { type: 'veil', at: [5, 2.5], stops }, spawn(9)];
    return shine(elements).eventsOf('loss').length > 0;
  });
  expect(losses).toEqual([false, true]);
});

test('a mirror that lies across a pair filters what it takes from one side to the other', () => {
  const mirror = { type: 'mirror', id: 'box', at: [5, 5], angle: 90 };
  const bench = new Bench(ROWS, [laser(), mirror, pair(end(21, 3, 180), FAR, { filter: ['red'] })], { gravity: 0 });
  bench.box.position = vec(1.1, 7);
  expect(coloursOf(bench.run(1)).slice(0, 2)).toEqual(['red green blue', 'green blue']);
});

test.each([laser([]), receiver([])])('a $type with no colour is refused', (element) => {
  expect(() => shine([element])).toThrow('elements[0].colour');
});
