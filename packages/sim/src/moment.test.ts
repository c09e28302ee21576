import { expect, test } from 'vitest';
import { linksBetween, sceneAt, sceneOf } from './index.ts';
import { Bench, cube, end, pair, room } from './testing/bench.ts';

test('between two ticks, a body goes up to one portal and on from the other, never across the room', () => {
  // It starts 0.1 m over the floor's portal and covers 0.4 m in the tick.
  const bench = new Bench(room(18, 10), [cube(5, 1.1, { velocity: [0, -24] }), pair(end(5, 1, 90), end(19, 8, 180))], {
    gravity: 0,
  });
  const { level } = bench;
  const before = sceneOf(level, bench.state);
  const after = sceneOf(level, bench.run(1).state);
  const at = (share) => sceneAt({ level, before, after, share }).bodies[0].position;
  expect(at(0.2)).toEqual({ x: expect.closeTo(5), y: expect.closeTo(1.02) });
  expect(at(0.3)).toEqual({ x: expect.closeTo(18.98), y: expect.closeTo(8) });
  expect(at(1)).toEqual({ x: expect.closeTo(18.7), y: expect.closeTo(8) });
});

test('two sightings of a body are linked by the portals that it crossed, or by nothing if it jumped', () => {
  const { level, state } = new Bench(room(18, 10), [pair(end(5, 1, 90), end(19, 8, 180))]);
  const { portals } = sceneOf(level, state);
  const [entry, exit] = portals;
  const seen = (crossings, lastPortal = entry.id) => ({ crossings, lastPortal });
  expect(linksBetween(seen(2), seen(2), portals)).toEqual([]);
  expect(linksBetween(seen(0, null), seen(1), portals)).toEqual([entry.link]);
  expect(linksBetween(seen(1), seen(0, null), portals)).toEqual([exit.link]);
  expect(linksBetween(seen(1), seen(3), portals, 2)).toEqual([entry.link, entry.link]);
  expect(linksBetween(seen(1), seen(3), portals)).toBeNull();
  expect(linksBetween(seen(1), seen(2), [])).toBeNull();
  // A respawn, and one that is taken back while the first gun's portals are open.
  expect(linksBetween(seen(1), seen(2, null), portals)).toBeNull();
  expect(linksBetween(seen(2, null), seen(1), [{ ...exit, id: 1 }])).toBeNull();
});

test('through a pair of another pace, it keeps each side’s own speed, and changes pace at the portal', () => {
  // The first 0.1 m take a quarter of the tick, and it then covers 0.075 m.
  const elements = [cube(5, 1.1, { velocity: [0, -24] }), pair(end(5, 1, 90), end(19, 8, 180), { pace: 0.25 })];
  const bench = new Bench(room(18, 10), elements, { gravity: 0 });
  const { level } = bench;
  const [before, after] = [sceneOf(level, bench.state), sceneOf(level, bench.run(1).state)];
  const at = (share) => sceneAt({ level, before, after, share }).bodies[0];
  expect(at(0.2)).toMatchObject({ pace: 1, position: { y: expect.closeTo(1.02, 9) } });
  expect(at(0.5)).toMatchObject({ pace: 0.25, position: { x: expect.closeTo(18.975, 9) } });
});
