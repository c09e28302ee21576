import { describe, expect, test } from 'vitest';
import { direction, previewShots, sceneOf, sub, vec } from '../index.ts';
import { Bench, painted, room, spawn } from '../testing/bench.ts';

const spanOf = ({ at, halfWidth }, axis) => [at[axis] - halfWidth, at[axis] + halfWidth].map((one) => +one.toFixed(6));

describe('a portal that slides along its wall', () => {
  const floorShot = (from, x, ...elements) => {
    const bench = new Bench(room(16, 3), [spawn(from), ...elements]).run(5).shoot('fireA', x, 1);
    return bench.portals[0] ? spanOf(bench.portals[0], 'x') : bench.eventsOf('shot')[0].refused;
  };
  const fizzler = (fields) => ({ type: 'fizzler', at: [8, 2.5], ...fields });

  test.each([
    ['a fizzler', fizzler(), 8],
    ['a fizzler that runs on into the floor', fizzler({ length: 5 }), 8],
    ['a fizzler that stops just short of the floor', fizzler({ length: 2.6 }), 8],
    ['a slanting fizzler', fizzler({ at: [9.5, 2.5], angle: 45, length: 5 }), 8],
    ['a door', { type: 'door', at: [8.3, 2.5] }, 8],
    ['a platform', { type: 'platform', at: [9.5, 1.3], to: [9.5, 1.3] }, 8],
  ])('stops at %s', (_, obstacle, foot) => {
    expect(floorShot(4, 7.8, obstacle)).toEqual([foot - 2, foot]);
  });

  test('stops at a fizzler from its other side too', () => {
    expect(floorShot(12, 8.2, fizzler())).toEqual([8, 10]);
  });

  test('is refused when the only room is beyond a fizzler', () => {
    expect(floorShot(4, 7.8, fizzler(), { type: 'plate', at: [6.5, 1] })).toBe('room');
  });

  test('passes a fizzler that is off, and one that is well clear of the wall', () => {
    const off = [fizzler({ inputs: ['key'] }), { type: 'button', id: 'key', at: [15, 2] }];
    for (const elements of [off, [fizzler({ at: [8, 3.5], length: 1 })]]) {
      expect(floorShot(4, 7.8, ...elements)[1]).toBeCloseTo(8.8, 2);
    }
  });

  test('does not drop to the floor through a fizzler', () => {
    const level = [spawn(8, 4), fizzler({ at: [2.5, 2], angle: 0 })];
    const bench = new Bench(room(16, 8), level, { gravity: 0 }).shoot('fireA', 1, 2.5);
    expect(spanOf(bench.portals[0], 'y')).toEqual([2, 4]);
  });
});

describe('a shot at an exact corner', () => {
  const weightless = (rows, x, y) => new Bench(rows, [spawn(x, y)], { gravity: 0 });
  const DIAGONALS = [vec(1, 1), vec(-1, 1), vec(-1, -1), vec(1, -1)];

  test.each([
    ['between two tiles of a wall', room(6, 14), 4, 8],
    ['between two tiles of a floor or ceiling', room(14, 6), 8, 4],
    ['of the room', room(8, 8), 5, 5],
  ])('%s opens a portal', (_, rows, x, y) => {
    const refusals = DIAGONALS.map(
      (aim) => weightless(rows, x, y).run(1, { aim, pressed: ['fireA'] }).events[0].refused,
    );
    expect(refusals).toEqual([null, null, null, null]);
  });

  test('along the line between two rows opens a portal', () => {
    for (const aim of [vec(1, 0), vec(0, 1), vec(-1, 0), vec(0, -1)]) {
      expect(weightless(room(8, 8), 5, 5).run(1, { aim, pressed: ['fireA'] }).portals).toHaveLength(1);
    }
  });

  test('does just what its preview showed, though the aim is rounded on its way', () => {
    const rows = painted(painted(painted(room(8, 8), 'X', 9, 6), 'X', 7, 3), '#', 3, 7);
    const bench = weightless(rows, 5.3, 4.6);
    const { level, state } = bench;
    const scene = sceneOf(level, state);
    const corners = Array.from({ length: 81 }, (_, n) => vec(1 + (n % 9), 1 + Math.floor(n / 9)));
    for (const corner of corners) {
      const { x, y } = sub(corner, bench.robot.position);
      const aim = direction(Math.atan2(y, x));
      const [preview] = previewShots(level, { ...scene, robots: [{ seat: 0, aim }] }, 0);
      const shot = Object.assign(bench, { state }).run(1, { aim, pressed: ['fireA'] });
      const [{ to, refused }] = shot.state.events;
      expect(preview).toEqual(refused ? { to, refused } : { to, placement: shot.player.portals[0] });
    }
  });
});
