import { bodyOf, startState, step } from '@throughline/sim';
import { describe, expect, test } from 'vitest';
import { jittered } from '../jitter.ts';
import { Pilot } from '../pilot.ts';
import {
  after,
  aim,
  all,
  any,
  area,
  bodyIs,
  carryTo,
  centreOf,
  drop,
  dropAt,
  falls,
  fireAt,
  fireWhenClear,
  grab,
  hasPortal,
  hasScale,
  holdKeys,
  isFasterThan,
  isHeld,
  isIn,
  isMirrored,
  isOn,
  isPowered,
  isStanding,
  isStill,
  jumpAcross,
  jumpOnto,
  leadsTo,
  loadLevel,
  not,
  pause,
  press,
  statusIs,
  throwToward,
  topOf,
  until,
  vec,
  waitUntil,
  walkThrough,
  walkTo,
} from '../script.ts';
import { eventsOf } from '../testing/play.ts';

/** A box of panels, 22 m by 22 m inside. `solid` lists the tiles that are filled in it. */
function room(elements, solid = []) {
  const isSolid = (x, y) => x % 23 === 0 || y % 23 === 0 || solid.some((tile) => tile.x === x && tile.y === y);
  const rows = Array.from({ length: 24 }, (_, row) =>
    Array.from({ length: 24 }, (_, x) => (isSolid(x, 23 - row) ? '#' : '.')).join(''),
  );
  return loadLevel({ format: 1, rows, elements });
}

const spawn = (x, y = 1.6) => ({ type: 'spawn', at: [x, y] });

/** Every state until each seat has met all of its goals, which it must. */
function meet(level, solution, { form = {}, seed = null } = {}) {
  const exact = { id: 'test', level, solution };
  const chamber = seed === null ? exact : jittered(exact, seed);
  const pilots = solution.map((_, seat) => new Pilot(chamber, seat));
  const states = [startState(level, [...solution.keys()])];
  for (const body of states[0].bodies) Object.assign(body, form);
  while (pilots.some(({ goal }) => goal) && states.length < 1500) {
    states.push(
      step(
        level,
        states.at(-1),
        pilots.map((pilot) => pilot.next(states.at(-1))),
      ),
    );
  }
  expect(pilots.flatMap(({ goal }) => goal?.label ?? [])).toEqual([]);
  return states;
}

const placeOf = (states, name) => states.at(-1).bodies.find(({ build }) => build.name === name).position;

// `at` takes metres along the floor and above it.
describe.each([
  { way: 'down', down: 6, scale: 1, mirrored: false, at: (along, up) => vec(along, 1 + up) },
  { way: 'up', down: 2, scale: 1, mirrored: true, at: (along, up) => vec(along, 23 - up) },
  { way: 'left', down: 4, scale: 2, mirrored: false, at: (along, up) => vec(1 + up, along) },
  { way: 'right', down: 0, scale: 1, mirrored: true, at: (along, up) => vec(23 - up, along) },
])('a robot of scale $scale that falls $way', ({ way, at, ...form }) => {
  const point = (along, up) => Object.values(at(along, up * form.scale));
  const tiles = (...alongs) => alongs.map((along) => at(along + 0.5, 0.5)).map(({ x, y }) => vec(x - 0.5, y - 0.5));
  const expectAt = ({ x, y }, [wantedX, wantedY]) =>
    expect(Math.hypot(x - wantedX, y - wantedY)).toBeLessThan(0.3 * form.scale);

  test.each([null, 1, 2])('walks, jumps onto a step and jumps across a gap, with jitter %s', (seed) => {
    const level = room([spawn(...point(3, 0.6))], tiles(9, 10, 11, 12, 15, 16, 17, 18, 19));
    const states = meet(level, [[walkTo(5), jumpOnto(at(10.5, 1)), jumpAcross(12.7, 17)]], { form, seed });
    expectAt(placeOf(states, 'robot-1'), point(17, 0.6 + 1 / form.scale));
    expect(eventsOf(states, 'jump')).toHaveLength(2);
  });

  test.each([null, 1, 2])('fetches a cube, and carries it back the other way, with jitter %s', (seed) => {
    const level = room([spawn(...point(10, 0.6)), { type: 'cube', id: 'box', at: point(18, 0.4) }]);
    const states = meet(level, [[carryTo('box', 5), drop(), waitUntil(isStill('box'))]], { form, seed });
    expectAt(placeOf(states, 'box'), point(5, 0.4));
  });

  test('knows its own form', () => {
    const view = { body: { ...bodyOf(startState(room([spawn(3)]), [0]), 0), ...form } };
    expect(['down', 'up', 'left', 'right'].filter((one) => falls('me', one)(view))).toEqual([way]);
    expect([0.5, 1, 2].filter((one) => hasScale('me', one)(view))).toEqual([form.scale]);
    expect(isMirrored('me')(view)).toBe(form.mirrored);
  });
});

test('a robot climbs on its partner to reach a ledge two tiles high', () => {
  const ledge = [12, 13, 14].flatMap((x) => [vec(x, 1), vec(x, 2)]);
  const climber = [
    waitUntil(all(isIn('partner', area(11, 1, 12, 2)), isStill('partner'))),
    jumpOnto(topOf('partner')),
    jumpOnto(vec(13, 3)),
  ];
  const states = meet(room([spawn(3), spawn(6)], ledge), [climber, [walkTo(11.3)]]);
  expect(placeOf(states, 'robot-1').y).toBeCloseTo(3.6, 1);
});

test('a cube is lifted and thrown', () => {
  const level = room([spawn(3), { type: 'cube', id: 'box', at: [7, 1.4] }]);
  const goals = [
    aim(centreOf('box')),
    grab('box'),
    aim('up'),
    waitUntil(
      all(
        isHeld('box'),
        bodyIs('box', ({ position }) => position.y > 2.6),
      ),
    ),
  ];
  const states = meet(level, [
    [...goals, throwToward(45), waitUntil(isFasterThan('box', 5)), waitUntil(isStill('box'))],
  ]);
  expect(placeOf(states, 'box').x).toBeGreaterThan(13);
});

test('a shot waits until a door is out of its way', () => {
  const level = room([
    spawn(9),
    spawn(7),
    { type: 'plate', id: 'plate', at: [3, 1] },
    { type: 'door', id: 'door', at: [15, 2.5], inputs: ['plate'] },
  ]);
  const isOpen = all(
    isPowered('door'),
    statusIs('door', ({ shut }) => shut === 0),
  );
  const holder = [pause(60), until(isOn('plate'), walkTo(1)), waitUntil(isOpen)];
  const states = meet(level, [[fireWhenClear('a', vec(23, 2))], holder]);
  expect(eventsOf(states, 'shot')).toMatchObject([{ refused: null }]);
});

test('a robot walks on after a portal has turned its key round', () => {
  const [near, far] = [vec(23, 2), vec(23, 12)];
  const goals = [fireAt('a', near), fireAt('b', far), waitUntil(leadsTo(near, far))];
  const states = meet(room([spawn(18)]), [[...goals, holdKeys('right', isMirrored('me')), walkTo(21.5)]]);
  expect(eventsOf(states, 'crossing')).toHaveLength(1);
});

test('a walk or a drop can end on a condition', () => {
  const goals = [fireAt('a', vec(8, 1)), fireAt('b', vec(23, 12)), dropAt(8, isIn('me', area(19, 10, 23, 14)))];
  const states = meet(room([spawn(4)]), [
    [...goals, walkThrough('left', any(isStanding('me'), not(hasPortal('me', 'a', vec(8, 1)))))],
  ]);
  expect(eventsOf(states, 'crossing')).toHaveLength(1);
  expect(states.at(-1).robots[0].footing).not.toBeNull();
});

test('held keys can include jump', () => {
  const states = meet(room([spawn(4)]), [[pause(5), holdKeys(null, after(30), { jump: true })]]);
  expect(Math.max(...states.map((state) => bodyOf(state, 0).position.y))).toBeGreaterThan(3);
});

test('a press is one tap of the grab key, aimed at its spot', () => {
  const cubes = [
    { type: 'cube', id: 'left', at: [8.5, 1.4] },
    { type: 'cube', at: [11.5, 1.4] },
  ];
  const states = meet(room([spawn(10), ...cubes]), [[press(vec(8.5, 1.4)), waitUntil(isHeld('left'))]]);
  expect([eventsOf(states, 'grab').length, eventsOf(states, 'drop').length]).toEqual([1, 0]);
});

test('a condition on an element that does not exist says so', () => {
  expect(() => meet(room([spawn(4)]), [[waitUntil(isOn('plait'))]])).toThrow('no element with the id "plait"');
});
