import {
  bodyOf,
  IDLE,
  isAsleep,
  isSolidAt,
  MAX_SEATS,
  SPAWNABLES,
  startState,
  step,
  TICK_RATE,
} from '@throughline/sim';
import { describe, expect, test } from 'vitest';
import { CHAMBERS } from '../chambers/index.ts';
import { SANDBOXES } from './index.ts';

const SEATS = [0, 1, 2, 3];

/** The last state, and every event on the way. */
function run(level, state, seconds, inputsAt = () => []) {
  const events = [];
  for (let tick = 0; tick < seconds * TICK_RATE; tick++) {
    state = step(level, state, inputsAt(tick, state), []);
    events.push(...state.events);
  }
  return { state, events };
}

test('no sandbox has the id or the name of a chamber, since a room knows them by those', () => {
  const all = [...CHAMBERS, ...SANDBOXES];
  expect(new Set(all.map(({ id }) => id)).size).toBe(all.length);
  expect(new Set(all.map(({ level }) => level.file.name)).size).toBe(all.length);
});

describe.each(SANDBOXES)('$id', ({ level }) => {
  test('takes orders, and has a spawn for each of four', () => {
    expect(level.isSandbox).toBe(true);
    expect(level.file.elements.filter(({ type }) => type === 'spawn')).toHaveLength(MAX_SEATS);
  });

  test('comes to rest when left alone, with nothing lost, so that an idle room is cheap', () => {
    const { state, events } = run(level, startState(level, SEATS), 8);
    expect(events.filter(({ type }) => ['loss', 'escape', 'crossing'].includes(type))).toEqual([]);
    expect(state.bodies.filter((body) => body.build.kind !== 'robot' && !isAsleep(body)).map(({ id }) => id)).toEqual(
      [],
    );
  });

  test('lets nothing escape while four drag themselves about and strew things', () => {
    const { width, height } = level.grid;
    const things = Object.keys(SPAWNABLES);
    const orderOf = (seat, turn, state) => {
      const { x, y } = bodyOf(state, seat).position;
      const to = [((turn * 37 + seat * 29) % (width + 20)) - 10, ((turn * 17 + seat * 11) % (height + 20)) - 10];
      const spawn = { type: 'spawn', thing: things[(turn + seat) % things.length], at: [x, y + 1.5] };
      return [{ type: 'drag', body: seat, to }, spawn, { type: 'release' }][turn % 3];
    };
    const { state, events } = run(level, startState(level, SEATS), 8, (tick, state) =>
      SEATS.map((seat) => (tick % 30 === 0 ? { ...IDLE, order: orderOf(seat, tick / 30, state) } : IDLE)),
    );
    expect(state.spawned).toBeGreaterThan(10);
    expect(events.filter(({ type }) => type === 'escape')).toEqual([]);
    expect(state.bodies.filter(({ position }) => isSolidAt(level.grid, position))).toEqual([]);
  });
});

test('on the fling range, a cube dropped from each board flies about twice that far', () => {
  const { level } = SANDBOXES.find(({ id }) => id === 'fling-range');
  for (const height of [10, 20]) {
    const order = { type: 'spawn', thing: 'cube', at: [13.5, 3 + height] };
    let state = step(level, startState(level, [0]), [{ ...IDLE, order }], []);
    const cube = () => state.bodies.at(-1);
    const hasLanded = () => cube().crossings > 0 && cube().velocity.y < 0 && cube().position.y < 6.5;
    while (!hasLanded() && state.tick < 8 * TICK_RATE) state = step(level, state, [], []);
    expect((cube().position.x - 21) / height).toBeCloseTo(1.9, 0.5);
  }
});
