import { loadLevel, sceneOf, startState } from '@throughline/sim';
import { expect, test } from 'vitest';
import { GesturePicker } from '../../engine/input/gesture-picker.ts';
import { Gestures } from './gestures.ts';
import { Talk } from './talk.ts';

/** It has a wall from x = 10 to 11. */
const rows = ['#'.repeat(20), ...Array(4).fill(`#${'.'.repeat(9)}#${'.'.repeat(8)}#`), '#'.repeat(20)];

function robotsAt(...xs) {
  const level = loadLevel({ format: 1, rows, elements: xs.map((x) => ({ type: 'spawn', at: [x, 1.6] })) });
  return { level, after: sceneOf(level, startState(level, [...xs.keys()])) };
}

function offering(...seats) {
  const gestures = new Gestures();
  for (const seat of seats) gestures.begin(seat, 'highFive', 0);
  return gestures;
}

const kindsAt = (gestures, moment, now) => {
  gestures.update(moment, now);
  return gestures.shown.map(({ kind }) => kind);
};

test('two offers within reach become one slap, which is heard once as the hands meet', () => {
  const [gestures, near] = [offering(0), robotsAt(3, 5)];
  const heardAt = (now) => gestures.update(near, now).map(({ name }) => name);
  expect(heardAt(0)).toEqual(['highFive']);
  gestures.begin(1, 'highFive', 1000);
  expect([1000, 1100, 1200, 1300].map(heardAt)).toEqual([[], [], ['slap'], []]);
  expect(gestures.shown).toMatchObject([
    { seat: 0, kind: 'slap', partner: 1 },
    { seat: 1, kind: 'slap', partner: 0 },
  ]);
  expect(kindsAt(gestures, near, 2400)).toEqual([]);
});

test('an offer waits for the robots to come together, but not for ever', () => {
  const gestures = offering(0, 1);
  expect(kindsAt(gestures, robotsAt(3, 7), 0)).toEqual(['highFive', 'highFive']);
  expect(kindsAt(gestures, robotsAt(3, 5), 4000)).toEqual(['slap', 'slap']);
  expect(kindsAt(offering(0, 1), robotsAt(3, 5), 5000)).toEqual([]);
});

test('a wall, a wave and a third robot get no slap', () => {
  expect(kindsAt(offering(0, 1), robotsAt(9.35, 11.65), 0)).toEqual(['highFive', 'highFive']);
  const waving = offering(0);
  waving.begin(1, 'wave', 0);
  expect(kindsAt(waving, robotsAt(3, 5), 0)).toEqual(['highFive', 'wave']);
  expect(kindsAt(offering(0, 1, 2), robotsAt(3, 4.3, 5.6), 0)).toEqual(['slap', 'slap', 'highFive']);
});

test('a gesture past the limit is refused, and is not shown', () => {
  const talk = Talk.local(() => 0);
  for (const kind of [...Array(6).fill('wave'), 'dance']) talk.gesture(0, kind);
  expect(kindsAt(talk.gestures, robotsAt(3), performance.now())).toEqual(['wave']);
  expect(talk.notice.value.text).toBe('Not sent: the limit is 6 gestures in 5 seconds.');
});

test('an open picker takes one direction, and lets any other action through', () => {
  const [picker, picked] = [new GesturePicker(), []];
  const press = (...actions) => {
    picker.open((kind) => picked.push(kind));
    return actions.map((action) => picker.take(action));
  };
  expect([press('up', 'up'), press('jump', 'left'), press('gesture', 'left')]).toEqual([
    [true, false],
    [false, false],
    [true, false],
  ]);
  expect(picked).toEqual(['highFive']);
});
