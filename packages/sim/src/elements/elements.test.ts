import { describe, expect, test } from 'vitest';
import { step } from '../index.ts';
import { Bench, cube, LEFT, RIGHT, room, spawn } from '../testing/bench.ts';

const plate = (fields) => ({ type: 'plate', id: 'plate', at: [4, 1], ...fields });
const door = (fields) => ({ type: 'door', at: [10, 2.5], inputs: ['plate'], ...fields });
const build = (...elements) => new Bench(room(18, 3), elements);

describe('a plate', () => {
  test('is pressed by a cube, unless it needs a robot', () => {
    expect(build(plate(), cube(4, 1.5)).run(20).state.statuses[0].pressed).toBe(true);
    expect(build(plate({ needs: 'robot' }), cube(4, 1.5)).run(20).state.statuses[0].pressed).toBe(false);
    expect(build(plate({ needs: 'robot' }), spawn(4)).run(20).state.statuses[0].pressed).toBe(true);
  });

  test('keeps portals off the floor under it', () => {
    expect(build(plate(), spawn(8)).shoot('fireA', 4.5, 1).portals[0].at.x).toBeCloseTo(6, 9);
  });
});

describe('a door', () => {
  test('lets a robot by only while its plate is held', () => {
    const bench = build(plate(), door(), spawn(4), spawn(7));
    expect(bench.run(90, {}, RIGHT).state.bodies[1].position.x).toBeGreaterThan(12);
    expect(bench.run(120, RIGHT, {}).robot.position.x).toBeCloseTo(9.1, 1);
  });

  test('stops against a body in its way, and shuts when the body has gone', () => {
    const bench = build(plate(), door(), spawn(4), spawn(7));
    bench
      .run(20)
      .until(({ state }) => state.bodies[1].position.x > 9.7, {}, RIGHT)
      .run(60, LEFT, {});
    expect(bench.state.statuses[1].shut * 3).toBeCloseTo(3 - 1.2, 0);
    expect(bench.state.bodies[1].position.y).toBeCloseTo(1.6, 1);
    expect(bench.run(40, {}, RIGHT).state.statuses[1].shut).toBe(1);
  });

  test('drops a sleeping cube that lay on it', () => {
    const bench = new Bench(room(18, 8), [plate(), door({ at: [12, 4], slides: 0 }), cube(12, 4.72), spawn(7)]).run(90);
    expect(bench.box.position.y).toBeCloseTo(4.7, 1);
    expect(bench.until(({ state }) => state.statuses[0].pressed, LEFT).run(60, {}).box.position.y).toBeLessThan(2);
  });
});

describe('the exit', () => {
  const oneArrived = () => build({ type: 'exit', at: [16, 2.5] }, spawn(3), spawn(16)).run(10);

  test('waits for every robot', () => {
    const bench = oneArrived();
    expect(bench.state).toMatchObject({ solvedTick: null, statuses: [{ arrived: [1] }, null, null] });
    expect(bench.run(150, RIGHT).eventsOf('solved')).toHaveLength(1);
  });

  test('takes four robots, even against a wall', () => {
    const bench = new Bench(room(14, 4), [...[2, 4, 6, 8].map((x) => spawn(x)), { type: 'exit', at: [13.5, 2.5] }]);
    expect(bench.run(180, RIGHT, RIGHT, RIGHT, RIGHT).eventsOf('solved')).toHaveLength(1);
  });

  test('does not wait for a player who has left', () => {
    const { level, state } = oneArrived();
    expect(step(level, state, [], [{ type: 'leave', seat: 0 }]).solvedTick).toBe(11);
  });

  test.each([
    ['does not wait for a player who is away', ['away 0'], 11],
    ['waits again once they are back', ['away 0', 'join 0'], null],
    ['is not solved by the robot of a player who is away', ['away 1'], null],
    ['is not solved while everyone is away', ['away 0', 'away 1'], null],
    ['still does not wait for them after a restart', ['away 0', 'restart'], 11],
  ])('%s', (_, orders, solvedTick) => {
    const { level, state } = oneArrived();
    const commands = orders.map((order) => order.split(' ')).map(([type, seat]) => ({ type, seat: Number(seat) }));
    expect(step(level, state, [], commands).solvedTick).toBe(solvedTick);
  });

  test('is not solved by an empty room', () => {
    expect(build({ type: 'exit', at: [16, 2.5] }).run(5).state.solvedTick).toBeNull();
  });
});
