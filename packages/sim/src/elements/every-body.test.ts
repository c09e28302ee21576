// Every element against every sort of body, in every place. A body lies on the floor, and the element is put at its tip.

import { expect, test } from 'vitest';
import { AIM_STEPS, distance, isAsleep, massOf, vec, worldOf } from '../index.ts';
import { SLEEP_TICKS } from '../model/body.ts';
import { copyForNextTick } from '../model/state.ts';
import { Bench, cube, end, GRAB, pair, spawn } from '../testing/bench.ts';
import { KINDS } from './registry.ts';
import { applyElementForces, updateElements } from './update.ts';

/** Two rooms, from x = 1 to 13 and from 14 to 22, with the floor at y = 1 and the ceiling at 11. */
const ROWS = ['#'.repeat(23), ...Array(10).fill(`#${'.'.repeat(12)}#${'.'.repeat(8)}#`), '#'.repeat(23)];

const thing = (type, fields) => ({ type, id: 'box', at: [6, 1.4], ...fields });
const plank = thing('plank', { thickness: 0.8 });
const SORTS = {
  cube: { elements: [thing('cube')] },
  ball: { elements: [thing('ball')] },
  key: { elements: [thing('key')] },
  mirror: { elements: [thing('mirror', { angle: 90 })] },
  plank: { elements: [plank] },
  'small key': { elements: [thing('key')], scale: 0.5 },
  'large cube': { elements: [thing('cube')], scale: 2 },
  'held key': { elements: [thing('key')], isHeld: true },
  'sleeping cube': { elements: [thing('cube')], isAsleep: true },
  robot: { isRobot: true },
  'small robot': { isRobot: true, scale: 0.5 },
  'giant robot': { isRobot: true, scale: 4 },
  'cube on a spring': {
    elements: [thing('cube'), { type: 'spring', a: { at: [6, 9] }, b: { body: 'box' } }],
    isJointed: true,
  },
  'cube on a rod to another': {
    elements: [thing('cube'), cube(2, 8, { id: 'other' }), { type: 'rod', a: { body: 'other' }, b: { body: 'box' } }],
    isJointed: true,
  },
  'pinned plank': { elements: [plank, { type: 'hinge', at: [6, 1.4], body: 'box' }], isJointed: true, isPinned: true },
};

// In a portal, a body has its centre just short of x = 13. `wall` is where the part in question comes out, `out` the
// way that it points, and `onward` the way that the centre moves to take its tip further.
const MOUTH = end(13, 3.5, 180, 5);
const plain = [pair(MOUTH, end(1, 3.5, 0, 5))];
const PLACES = {
  'in the open': { portals: [], out: 1, onward: 1, hasCentre: true },
  'at the near end': { portals: plain, wall: 13, out: -1, onward: -1, hasCentre: true },
  'at the far end': { portals: plain, wall: 1, out: 1, onward: 1 },
  'at a wider end': { portals: [pair(MOUTH, end(1, 6, 0, 10))], wall: 1, out: 1, onward: 1, scale: 2 },
  'at a frame that mirrors': {
    portals: [
      { type: 'frame', ...MOUTH, link: 'beyond', plug: [7, 10] },
      { type: 'frame', id: 'beyond', ...end(22, 3.5, 180, 5), plug: [8, 10] },
    ],
    ...{ wall: 22, out: -1, onward: 1, flips: true },
  },
  'behind the mouth': { portals: plain, wall: 14, out: 1, onward: 1, isAbsent: true },
};

/** Metres from a mouth to the centre of a body that is in it. */
const SHORT = 0.01;

/** Where the part in question is. `x` is a little way in from its tip. */
function siteOf(sort, place) {
  const size = (sort.isRobot ? 1.2 : 0.8) * (sort.scale ?? 1) * (place.scale ?? 1);
  const half = (sort.elements?.[0].type === 'plank' ? 5 : 1) * (size / 2);
  const { wall = 6, out } = place;
  const [tip, x] = place.isAbsent ? [14.7, 14.3] : [wall + out * half, wall + out * (half - 0.4 * size)];
  return { size, tip, x, out, wall };
}

function build(sort, place, elements) {
  const bench = new Bench(ROWS, [...elements, ...(sort.elements ?? []), ...place.portals, spawn(10, 9)], {
    gravity: 0,
  });
  const body = sort.isRobot ? bench.robot : bench.box;
  body.scale = sort.scale ?? 1;
  body.position = vec(place.wall ? 13 - SHORT : 6, 1.005 + (body.build.size * body.scale) / 2);
  if (sort.isAsleep) body.stillness = SLEEP_TICKS;
  if (sort.isHeld) {
    bench.robot.position = vec(body.position.x - 1.4, 3.2);
    Object.assign(bench.player, {
      aim: (AIM_STEPS * 7) / 8,
      hold: { body: body.id, via: null, aim: 0, strain: 0, obstacles: [] },
    });
  }
  return Object.assign(bench, { start: { ...body }, now: () => bench.state.bodies.find(({ id }) => id === body.id) });
}

/** Gives the elements their turns, while the bodies stay where they were put. */
function poll(bench, ticks = 1) {
  for (let tick = 0; tick < ticks; tick++) {
    bench.state = copyForNextTick(bench.state);
    const world = worldOf(bench.level, bench.state);
    applyElementForces(world);
    updateElements(world);
    bench.events.push(...bench.state.events);
  }
  return bench;
}

const setStatus = (bench, status) => {
  bench.state.statuses = bench.state.statuses.with(0, status);
  return bench;
};
const happened = (bench, type) => bench.eventsOf(type).some(({ body }) => body === bench.start.id);
const onFloor = ({ x, out }) => ({ at: [x + out, 1] });
const upright = ({ x }) => ({ at: [x, 1.5], length: 1 });
/** It shines down on the tip, or as near to that as its own width allows. */
const laser = ({ x, wall, out }, fields) => ({
  type: 'laser',
  at: [wall + out * Math.max(0.3, out * (x - wall)), 11],
  facing: 270,
  ...fields,
});
const rounded = (value) => Math.round(value * 10) / 10 + 0;

/**
 * For each type: `put` gives its fields at a site, `read` what it made of the body, `gives` what that should be, and
 * `alone` what it is with no body there. `fits` leaves out a case that no level can build.
 */
const PROBES = {
  plate: {
    put: (site) => ({ ...onFloor(site), leastMass: 1 }),
    read: (bench) => poll(bench).status('it').load / massOf(bench.start),
    gives: (_sort, { scale = 1 }) => scale * scale,
    alone: 0,
  },
  socket: {
    put: (site, place) => ({ ...onFloor(site), size: site.size, hand: place.flips ? 'left' : 'right' }),
    read: (bench) => poll(bench).status('it').holds,
    gives: ({ elements }) => (elements?.[0].type === 'key' ? 'right' : 'nothing'),
    alone: 'nothing',
  },
  launcher: {
    put: (site) => ({ ...onFloor(site), velocity: [site.out, 10] }),
    read: (bench) => Object.values(poll(bench).now().velocity).map(rounded),
    gives: ({ isHeld, isPinned, scale = 1 }, { onward }) =>
      isHeld || isPinned ? [0, 0] : [onward * scale, 10 * scale],
    alone: [0, 0],
  },
  speedGate: {
    put: (site) => ({ ...upright(site), energy: 1 }),
    read(bench) {
      bench.now().velocity = vec(2, 0);
      return rounded(poll(bench).status('it').reading / (2 * massOf(bench.start)));
    },
    gives: (_sort, { scale = 1 }) => scale ** 4,
    alone: 0,
  },
  fizzler: {
    put: upright,
    read(bench) {
      bench.player.cable = 0;
      return ['loss', 'clear'].filter((type) => happened(poll(bench), type));
    },
    gives: ({ isRobot, isJointed }) => (isRobot ? ['clear'] : isJointed ? [] : ['loss']),
    alone: [],
  },
  acid: {
    put: ({ x, out, size }) => ({ at: [x + out * (1 - 0.1 * size), 1.75], width: 2, height: 1.5 }),
    read: (bench) => happened(poll(bench), 'loss'),
    gives: ({ isJointed }) => !isJointed,
    alone: false,
  },
  laser: {
    fits: ({ size }) => size > 0.7,
    put: (site) => laser(site, { burns: true }),
    read(bench) {
      const { legs, endsOn } = poll(bench).status('it');
      if (legs.length > 1) return distance(legs[1].from, bench.start.position) === 0 ? 'turned' : 'astray';
      return happened(bench, 'loss') ? 'burnt' : endsOn;
    },
    gives: ({ isRobot, elements }) => (isRobot ? 'burnt' : elements[0].type === 'mirror' ? 'turned' : 'body'),
    alone: 'wall',
  },
  receiver: {
    fits: ({ size }) => size > 0.7,
    put: ({ wall, x, out }) => ({ at: [Math.abs(x - wall) < 1 ? wall + out : x, 1], facing: 90 }),
    also: (site) => [laser(site)],
    read: (bench) => poll(bench, 2).isOn('it'),
    gives: () => false,
    alone: true,
  },
  door: {
    put: ({ x }) => ({ at: [x, 6], length: 10 }),
    read(bench, { size }) {
      const gap = 10 * (1 - poll(setStatus(bench, { shut: 0 }), 16).status('it').shut);
      return { stopsOnIt: gap > 0.6 * size && gap < size + 0.1, shuts: gap === 0 };
    },
    // The holder is in the doorway too, at the near end.
    fits: (_site, sort, place) => !(sort.isHeld && place.out < 0 && place.hasCentre),
    gives: () => ({ stopsOnIt: true, shuts: false }),
    alone: { stopsOnIt: false, shuts: true },
  },
  platform: {
    put({ tip, out, size }) {
      const y = Math.max(1.25, 1 + size / 2);
      return {
        at: [tip + out * 0.55, y],
        to: [tip + out * (0.5 - 0.25 * size), y],
        width: 1,
        moves: 'follow',
        speed: 8,
      };
    },
    fits: ({ size }, _sort, { isAbsent }) => !isAbsent || size < 4,
    read(bench, { size }) {
      const hasArrived = poll(bench, 20).status('it').travelled > 0.25 * size;
      const hasMoved = distance(bench.now().position, bench.start.position) > 0.1 * bench.start.scale;
      return { hasArrived, hasMoved, sleepsOn: hasMoved && isAsleep(bench.now()) };
    },
    gives: ({ isPinned }) => ({ hasArrived: !isPinned, hasMoved: !isPinned, sleepsOn: false }),
    alone: { hasArrived: true, hasMoved: false, sleepsOn: false },
  },
  bridge: {
    fits: ({ size }) => size > 0.5,
    put: ({ tip, out }) => ({ at: [tip + out * 0.05, 11], facing: 270 }),
    read(bench, _site, { onward, out }) {
      Object.assign(poll(bench).now(), { velocity: vec(20 * onward, 0), stillness: 0 });
      const { velocity, crossings } = bench.run(1).now();
      return velocity.x * (crossings % 2 === 0 ? onward : out) < 10;
    },
    gives: () => true,
    alone: false,
  },
  wind: {
    put: ({ wall, out }, place) => ({ at: [place.wall ? wall + out / 2 : wall, 11], facing: 270, width: 1 }),
    read: (bench) => poll(bench, 2).now().velocity.y < 0,
    gives: ({ isHeld }, { hasCentre = false }) => hasCentre && !isHeld,
    alone: false,
  },
  dispenser: {
    put: ({ tip, out, size }) => ({ at: [tip + out * 0.05, Math.max(1.15, 1 + size / 2)], item: 'crumb' }),
    also: () => [cube(17, 9, { id: 'crumb', size: 0.2 })],
    read(bench) {
      bench.state.bodies = bench.state.bodies.filter(({ build }) => build.name !== 'crumb');
      return poll(setStatus(bench, { waited: 45, wasPowered: false })).eventsOf('dispense').length;
    },
    gives: () => 0,
    alone: 1,
  },
  checkpoint: {
    put: ({ tip, out, size }) => ({ at: [tip + out * 1.1, Math.max(1.6, 1 + size / 2)] }),
    read: (bench) => happened(poll(bench), 'checkpoint'),
    gives: ({ isRobot = false }) => isRobot,
    alone: false,
  },
  zone: {
    put: ({ x, out }) => ({ at: [x + out * 1.5, 2.5] }),
    also: ({ x, out }) => [{ type: 'zone', id: 'things', at: [x + out * 1.5, 2.5], senses: 'things' }],
    read: (bench) => [poll(bench).isOn('it'), bench.status('things').count],
    gives: ({ isRobot }) => [true, isRobot ? 0 : 1],
    alone: [false, 0],
  },
  veil: {
    put: ({ tip, out }) => ({ at: [tip + out * 0.3, 6], height: 10 }),
    read(bench, _site, { onward, out }) {
      Object.assign(poll(bench).now(), { velocity: vec(20 * onward, 0), stillness: 0 });
      const { velocity, crossings } = bench.run(1).now();
      return velocity.x * (crossings % 2 === 0 ? onward : out) < 10;
    },
    gives: () => true,
    alone: false,
  },
  pickup: {
    put: ({ tip, out, size }) => ({ at: [tip + out * 0.4, 1 + size / 2], fires: 'a' }),
    read: (bench) => happened(poll(bench), 'equip'),
    gives: ({ isRobot = false }) => isRobot,
    alone: false,
  },
  exit: {
    put: ({ x, out }) => ({ at: [x + out * 1.5, 2.5] }),
    read: (bench) => poll(bench).status('it').arrived.includes(bench.start.id),
    gives: ({ isRobot = false }) => isRobot,
    alone: false,
  },
  button: {
    fits: (_site, { isRobot }) => isRobot,
    put: ({ tip, out, size }) => ({ at: [tip + out * 0.2, 1 + size / 2] }),
    read: (bench) => happened(bench.run(1, GRAB), 'press'),
    gives: () => true,
    alone: false,
  },
};

/** The types that take no notice of any body. */
const UNCONCERNED = [
  'spawn',
  'sign',
  'all',
  'any',
  'not',
  'latch',
  'delay',
  'one',
  'counter',
  'panel',
  'speech',
  'lamp',
];

test('every type of element is in the table', () => {
  const props = [...Object.values(SORTS), ...Object.values(PLACES)].flatMap((one) => one.elements ?? one.portals ?? []);
  const covered = new Set([...Object.keys(PROBES), ...props.map(({ type }) => type), ...UNCONCERNED]);
  expect([...covered].sort()).toEqual(Object.keys(KINDS).sort());
});

test.each(Object.entries(PROBES))('%s finds every sort of body where it really is', (type, probe) => {
  const [found, wanted] = [{}, {}];
  for (const [sortName, sort] of Object.entries(SORTS)) {
    for (const [placeName, place] of Object.entries(PLACES)) {
      const isAdmitted = !sort.isJointed && (sort.scale ?? 1) * (place.scale ?? 1) <= 4;
      const site = siteOf(sort, place);
      if ((place.wall && !isAdmitted) || (probe.fits && !probe.fits(site, sort, place))) continue;
      const bench = build(sort, place, [{ type, id: 'it', ...probe.put(site, place) }, ...(probe.also?.(site) ?? [])]);
      const name = `${sortName} ${placeName}`;
      found[name] = probe.read(bench, site, place);
      wanted[name] = place.isAbsent ? probe.alone : probe.gives(sort, place);
    }
  }
  expect(found).toEqual(wanted);
});
