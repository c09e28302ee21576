import { fling } from '@throughline/fling';
import { expect, test } from 'vitest';
import { distance, forecast, length, sceneOf, vec } from './index.ts';
import { Bench, cube, end, GRAB, pair, room, spawn, trace } from './testing/bench.ts';

const forecastOf = (bench, body) => forecast(bench.level, sceneOf(bench.level, bench.state), body.id);

test('a forecast gives the fling model’s figures, and the simulation then flies its path', () => {
  const chute = pair(end(5, 1, 90), end(1, 8, 0), { efficiency: 80 });
  const bench = new Bench(room(30, 14), [cube(5, 12, { velocity: [0, -3], mass: 70 }), chute]);
  const { legs, crossings, end: landing } = forecastOf(bench, bench.box);
  const model = fling({ height: 11, velocity: 3, gravity: 20, efficiency: 80, mass: 70 });
  expect(crossings).toHaveLength(1);
  expect(crossings[0].exitSpeed).toBeCloseTo(model.exitVelocity, 9);
  expect(crossings[0].exitEnergy).toBeCloseTo(model.exitEnergy, 6);
  expect(legs.map((leg) => leg[0].x)).toEqual([5, 1]);

  bench.until(({ box }) => box.crossings === 1 && box.position.y < 1.45);
  expect(distance(bench.box.position, landing.at)).toBeLessThan(0.3);
  expect(landing.speed).toBeCloseTo(Math.sqrt(model.exitVelocity ** 2 + 2 * 20 * 6.6), 9);
});

test.each([0.25, 4])(
  'through a pair of pace %d it shows the same landing and energy, at that many times the speed',
  (pace) => {
    const [paced, plain] = [pace, 1].map((factor) => {
      const bench = new Bench(room(30, 14), [cube(5, 3), pair(end(5, 1, 90), end(1, 5, 0), { pace: factor })]);
      return forecastOf(bench, bench.box).end;
    });
    expect(distance(paced.at, plain.at)).toBeLessThan(1e-9);
    expect([paced.speed / pace, paced.energy]).toEqual([
      expect.closeTo(plain.speed, 9),
      expect.closeTo(plain.energy, 6),
    ]);
  },
);

test('a loop is followed only so far, and a body at rest goes nowhere', () => {
  const bench = new Bench(room(10, 6), [
    cube(5, 4),
    cube(9, 1.4, { id: 'still' }),
    pair(end(5, 1, 90), end(5, 7, 270)),
  ]);
  expect(forecastOf(bench, bench.box).crossings).toHaveLength(4);
  expect(distance(forecastOf(bench, bench.named('still')).end.at, vec(9, 1.4))).toBeLessThan(0.01);
});

test('for a held cube it shows the throw', () => {
  const aim = vec(1, 1);
  const bench = new Bench(room(20, 10), [spawn(3), cube(4.3, 1.4)]).run(5).run(60, { ...GRAB, aim });
  const { speed, legs } = forecastOf(bench, bench.box);
  expect(speed).toBeCloseTo(12, 6);
  const flight = trace(bench.run(1, { aim, pressed: ['throw'] }), 40, ({ box }) => box.position);
  expect(Math.max(...flight.map((at, tick) => distance(at, legs[0][tick + 2])))).toBeLessThan(1e-9);
  expect(length(bench.box.velocity)).toBeGreaterThan(8);
});
