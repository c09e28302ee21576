import { expect, test } from 'vitest';
import { hashState, isAsleep, previewShots } from '../index.ts';
import { Bench, cube, room, spawn } from '../testing/bench.ts';

const shooter = (rows = room(16, 10), ...elements) => new Bench(rows, [spawn(8), ...elements]).run(5);
const lastShot = (bench) => bench.eventsOf('shot').at(-1);

test('a shot lands on its tick, and the pair opens once both ends are placed', () => {
  const bench = shooter().shoot('fireA', 1, 7);
  expect(bench.portals).toMatchObject([{ id: 0, facing: 0, link: null }]);
  expect(bench.portals[0].at.y).toBeCloseTo(7, 2);
  expect(bench.shoot('fireB', 8, 11).portals.map(({ link }) => link.exit.facing)).toEqual([6, 0]);
});

test('a portal slides until it fits, drops to a near floor, and steps aside for another', () => {
  expect(shooter().shoot('fireA', 1, 10.8).portals[0].at).toEqual({ x: 1, y: 10 });
  expect(shooter().shoot('fireA', 17, 2.9).portals[0].at).toEqual({ x: 17, y: 2 });
  const [a, b] = shooter().shoot('fireA', 1, 6).shoot('fireB', 1, 6.2).portals;
  expect(b.at.y - a.at.y).toBeCloseTo(2, 9);
});

test.each([
  ['metal', 'X', 'surface'],
  ['glass', 'G', 'surface'],
  ['a panel too short for a portal', '#', 'room'],
])('%s refuses a shot, and the old portal stays', (_, tile, refused) => {
  const bench = shooter(room(16, 10).with(-2, `#...${tile}............#`))
    .shoot('fireA', 17, 6)
    .shoot('fireA', 5, 1.5);
  expect(lastShot(bench).refused).toBe(refused);
  expect(bench.portals[0].at.x).toBe(17);
});

test('a shot passes through grating, but not through a shut door', () => {
  const fenced = room(16, 10).map((row) => `${row.slice(0, 4)}=${row.slice(5)}`);
  expect(shooter(fenced).shoot('fireA', 1, 5).portals).toHaveLength(1);
  expect(shooter(undefined, { type: 'door', at: [4, 2.5] }).shoot('fireA', 1, 2).portals).toHaveLength(0);
});

test('the level sets what each gun fires', () => {
  const bench = new Bench(room(16, 10), [spawn(8)], { guns: [{ fires: 'b', widths: [2, 3] }] });
  expect(bench.shoot('fireA', 1, 6).shoot('fireB', 17, 6).portals).toMatchObject([{ id: 1, halfWidth: 1.5 }]);
});

test('a preview tells where a shot will land, and changes nothing', () => {
  const bench = shooter().run(1, { aim: { x: 2, y: 3 } });
  const before = hashState(bench.state);
  const [{ placement }] = previewShots(bench.level, bench.scene, 0);
  expect(hashState(bench.state)).toBe(before);
  expect(bench.run(1, { pressed: ['fireA'] }).player.portals[0]).toEqual(placement);
});

test('a portal opened under a sleeping cube swallows it', () => {
  const bench = shooter(undefined, cube(12, 1.41)).until(({ box }) => isAsleep(box));
  expect(bench.shoot('fireA', 1, 8).shoot('fireB', 12, 1).run(30).box.crossings).toBe(1);
});
