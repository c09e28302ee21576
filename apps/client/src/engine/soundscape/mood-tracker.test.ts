import { sceneOf } from '@throughline/sim';
import { expect, test } from 'vitest';
import { Bench, cube, end, pair, room, spawn } from '../../../../../packages/sim/src/testing/bench.ts';
import { MoodTracker } from './mood-tracker.ts';

const HALL = room(22, 10);
const ENDS = [end(1, 2, 0), end(23, 2, 180)];
const plate = (x) => ({ type: 'plate', at: [x, 1] });

/** A frame in which the robot and the scene have been given these fields. */
function frameOf({ level, state }, { robot, seat = 0, ...fields } = {}) {
  const scene = sceneOf(level, state);
  return {
    level,
    seat,
    scene: { ...scene, bodies: scene.bodies.with(0, { ...scene.bodies[0], ...robot }), ...fields },
  };
}

const hall = (elements = [], fields = {}) => new Bench(HALL, [spawn(3), ...elements], fields);
const moodOf = (bench, changes, isRunning = true) => new MoodTracker().update(frameOf(bench, changes), isRunning, 0);

test('progress is the share of the switches that are on, and logic does not count', () => {
  const bench = hall([plate(8), plate(12), cube(8, 1.5), { type: 'not', at: [5, 5] }]);
  expect([moodOf(bench).progress, moodOf(bench.run(30)).progress]).toEqual([0, 0.5]);
});

test('a level with no switches has one layer, and two while a pair is open', () => {
  expect([hall(), hall([pair(...ENDS)])].map((bench) => 3 * moodOf(bench).progress)).toEqual([1, 2]);
});

test("the place is the level's, and the pace and the hour are the played robot's", () => {
  const bench = hall([spawn(6)], { theme: 'orbit', hour: 15 });
  const robot = { pace: 0.5, hourShift: 4 };
  expect(moodOf(bench, { robot })).toMatchObject({ place: 'orbit', pace: 0.5, isNight: true });
  expect(moodOf(bench, { robot, seat: 1 })).toMatchObject({ place: 'orbit', pace: 1, isNight: false });
});

test('a fling swells at once and dies away slowly, and a quick robot that only runs is no fling', () => {
  const [bench, tracker, velocity] = [hall(), new MoodTracker(), { x: 28, y: 0 }];
  expect(tracker.update(frameOf(bench, { robot: { velocity } }), true, 0).rush).toBe(1);
  expect([2.5, 6].map((now) => tracker.update(frameOf(bench), true, now).rush)).toEqual([0.5, 0]);
  expect(moodOf(bench, { robot: { velocity, pace: 4 } }).rush).toBe(0);
  expect(moodOf(bench, { robot: { velocity } }, false)).toMatchObject({ rush: 0, isPaused: true });
});

test("the exit resolves a player's music, but not a demo's", () => {
  expect(moodOf(hall(), { solvedTick: 0 })).toMatchObject({ isSolved: true, progress: 0 });
  expect(moodOf(hall(), { solvedTick: 0, seat: null }, false)).toMatchObject({ isSolved: false, isPaused: false });
});

test('the mood outlasts a seek, but not the game', () => {
  const tracker = new MoodTracker();
  const mood = tracker.update(frameOf(hall()), true, 10);
  expect([10.1, 11].map((now) => tracker.update(null, false, now))).toEqual([mood, null]);
});
