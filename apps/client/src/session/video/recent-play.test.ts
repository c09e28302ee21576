import { loadLevel, sceneAt, sceneOf, startState } from '@throughline/sim';
import { expect, test } from 'vitest';
import { RecentPlay } from './recent-play.ts';

const hall = () =>
  loadLevel({ format: 1, rows: ['####', '#..#', '#..#', '####'], elements: [{ type: 'spawn', at: [2, 1.6] }] });
const [LEVEL, GAME] = [hall(), {}];
const START = sceneOf(LEVEL, startState(LEVEL, [0]));

/** Shows a tick at which the robot is as many metres along, and has jumped. */
function show(recent, tick, { level = LEVEL, game = GAME, bodies = 1, now = (1000 * tick) / 60, pings } = {}) {
  const body = { ...START.bodies[0], position: { x: tick, y: 0 } };
  const after = { ...START, tick, bodies: Array(bodies).fill(body) };
  const moment = { level, before: after, after, share: 0 };
  recent.add(
    game,
    { moment, overlays: { seats: [0], arcs: [], pings }, events: [{ type: 'jump', tick }], cues: [] },
    now,
  );
}

const xAt = (footage, time) => sceneAt(footage.frameAt(time, time).moment).bodies[0].position.x;

test('it keeps the last 15 seconds, and later play leaves a saved clip alone', () => {
  const recent = new RecentPlay();
  expect(recent.footage()).toBeNull();
  for (let tick = 0; tick <= 2000; tick++) show(recent, tick);
  const footage = recent.footage();
  for (let tick = 2001; tick <= 4000; tick++) show(recent, tick);
  expect([footage.to - footage.from, xAt(footage, footage.from), xAt(footage, footage.to)]).toEqual([900, 1100, 2000]);
  expect(recent.entries).toHaveLength(901);
});

test('the ticks that a slow machine did not draw are filled in, and each event comes once', () => {
  const recent = new RecentPlay();
  for (const tick of [0, 7, 12, 20]) show(recent, tick);
  const footage = recent.footage();
  const frames = [2, 4, 6, 8, 10, 12, 14, 16, 18, 20].map((tick) => footage.from + tick);
  for (const time of frames) expect(xAt(footage, time)).toBeCloseTo(time - footage.from);
  expect(frames.flatMap((time) => footage.frameAt(time, time - 2).events.map(({ tick }) => tick))).toEqual([7, 12, 20]);
});

test('a rewind runs back as it was seen, and a long gap or another level is a cut', () => {
  const recent = new RecentPlay();
  for (const [frame, tick] of [10, 11, 9, 5, 500].entries()) show(recent, tick, { now: (1000 * frame) / 60 });
  show(recent, 501, { level: hall() });
  const footage = recent.footage();
  const times = [0, 1, 2, 3, 4, 5].map((offset) => footage.from + offset);
  expect(times.map((time) => xAt(footage, time))).toEqual([10, 11, 9, 5, 500, 501]);
  expect(times.slice(1).map((time) => footage.frameAt(time, time - 1).isCut)).toEqual([
    false,
    false,
    false,
    true,
    true,
  ]);
  expect(xAt(footage, footage.from + 3.5)).toBe(5);
});

test('a full level keeps fewer scenes and loses no event, and a new game starts afresh', () => {
  const recent = new RecentPlay();
  for (let tick = 0; tick <= 400; tick++) show(recent, tick, { bodies: 250 });
  const footage = recent.footage();
  expect(recent.entries).toHaveLength(101);
  expect(footage.frameAt(footage.to, footage.from).events).toHaveLength(400);
  show(recent, 401, { game: {} });
  expect(recent.footage()).toBeNull();
});

test('a ping is as old in the clip as it was on the screen', () => {
  const [recent, pings] = [new RecentPlay(), [{ heardAt: 90_000 }]];
  for (let tick = 0; tick <= 60; tick++) show(recent, tick, { now: 90_000 + (1000 * tick) / 60, pings });
  const { to, frameAt } = recent.footage();
  expect((1000 * to) / 60 - frameAt(to, to).overlays.pings[0].heardAt).toBeCloseTo(1000);
});
