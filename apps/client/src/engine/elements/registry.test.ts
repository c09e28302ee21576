import { channelsOf, sceneOf } from '@throughline/sim';
import { expect, test } from 'vitest';
import { Bench, GRAB } from '../../../../../packages/sim/src/testing/bench.ts';
import { DRAWINGS } from '../render/art/drawings.ts';
import { readoutsOf, traitsOf } from '../render/art/portal-traits.ts';
import { SpriteBatch } from '../render/art/sprite-batch.ts';
import { drawColourAndHour } from '../render/looks/colour-and-hour.ts';
import { Effects } from '../render/looks/effects.ts';
import { drawElements } from '../render/looks/elements.ts';
import { promptFor } from '../render/looks/prompts.ts';
import { drawThing } from '../render/looks/things.ts';
import { PRESENTATIONS } from './registry.ts';

const HALL = ['#'.repeat(24), ...Array(10).fill(`#${'.'.repeat(22)}#`), '#'.repeat(24)];
const SPAWN = { type: 'spawn', at: [3, 1.6] };
const NAMES = new Map(
  [DRAWINGS, ...Object.values(PRESENTATIONS).map(({ sprites = {} }) => sprites)].flatMap((sprites) =>
    Object.entries(sprites).map(([name, drawing]) => [drawing, name]),
  ),
);

function rectOf(drawing) {
  expect(NAMES.has(drawing), "the drawing is listed in an element's sprites").toBe(true);
  return { name: NAMES.get(drawing), u: 0, v: 0, width: 1, height: 1 };
}

/** What would be left of a drawing with no colour: which sprites it has, and where. */
function shapeOf(draw) {
  const batch = new SpriteBatch(rectOf);
  draw(batch);
  for (const { place } of batch.sprites) expect(Object.values(place).every(Number.isFinite)).toBe(true);
  return batch.sprites.map(({ frame, place }) => ({ name: frame.name, place }));
}

const [at, floor, wall] = [{ at: [12, 5] }, { at: [12, 1] }, { at: [23, 6], facing: 180 }];
const inputs = ['call'];
const LEG = { from: { x: 23, y: 6 }, to: { x: 1, y: 6 }, halfWidth: 1, colour: 7 };

/** For each type that changes: its fields, and what its status gains when it is on. */
const CHANGING = {
  plate: [floor, { pressed: true }],
  button: [
    { ...at, seconds: 3 },
    { on: true, pressedAt: 0 },
  ],
  receiver: [wall, { on: true }],
  socket: [floor, { holds: 'right' }],
  speedGate: [{ ...at, energy: 5000 }, { on: true }],
  ...Object.fromEntries(
    ['all', 'any', 'not', 'latch', 'delay', 'one'].map((type) => [type, [{ ...at, inputs }, { on: true }]]),
  ),
  counter: [{ ...at, inputs }, { count: 1 }],
  zone: [at, { on: true }],
  panel: [{ ...wall, inputs }, { on: true }],
  pickup: [{ ...at, inputs }, {}],
  lamp: [{ ...at, inputs }, {}],
  door: [{ ...at, inputs }, { shut: 0 }],
  platform: [{ ...at, to: [18, 5], inputs }, {}],
  launcher: [{ ...floor, velocity: [3, 9], inputs }, {}],
  laser: [
    { ...wall, inputs },
    { legs: [LEG], endsOn: 'wall' },
  ],
  bridge: [{ ...wall, inputs }, { legs: [LEG] }],
  wind: [{ ...wall, inputs }, { legs: [LEG] }],
  fizzler: [{ ...at, inputs }, { on: true }],
  dispenser: [{ ...at, item: 'box' }, { waited: 20 }],
  frame: [wall, { link: 3 }],
};

const joint = { a: at, b: { body: 'box' } };
const STILL = {
  speech: { ...at, text: 'Hello' },
  exit: at,
  checkpoint: at,
  acid: at,
  veil: at,
  spring: joint,
  rod: joint,
  hinge: { at: [8, 3], body: 'box' },
};

const OTHERS = [
  SPAWN,
  { type: 'button', id: 'call', at: [4, 2] },
  { type: 'cube', id: 'box', at: [8, 3] },
  { type: 'frame', at: [1, 8], facing: 0 },
];

function lookOf(type, fields, change) {
  const { level, state } = new Bench(HALL, [...OTHERS, { type, ...fields }]);
  const isOn = change !== undefined;
  const context = { level, scene: sceneOf(level, state), index: 4, seconds: 0, signals: [], ends: [LEG.from, LEG.to] };
  const [element, status] = [level.file.elements[4], { ...state.statuses[4], ...change }];
  return shapeOf((batch) =>
    PRESENTATIONS[type].draw(batch, element, status, { ...context, drawThing, powered: isOn, isRunning: isOn }),
  );
}

test('every type is drawn here, unless it is a body, a pair or a part of the room', () => {
  const [drawn, others] = [true, false].map((has) =>
    Object.keys(PRESENTATIONS).filter((type) => (PRESENTATIONS[type].draw !== undefined) === has),
  );
  expect(drawn.toSorted()).toEqual(Object.keys({ ...CHANGING, ...STILL }).toSorted());
  expect(others.toSorted()).toEqual(['ball', 'cube', 'key', 'mirror', 'pair', 'plank', 'sign', 'spawn']);
  for (const [type, fields] of Object.entries(STILL)) expect(lookOf(type, fields), type).not.toEqual([]);
});

test.each(Object.entries(CHANGING))(
  'a %s shows when it is off, and changes in more than colour',
  (type, [fields, change]) => {
    expect(lookOf(type, fields)).not.toEqual([]);
    expect(lookOf(type, fields, change)).not.toEqual(lookOf(type, fields));
  },
);

test('a burning beam, a wrong key, each thing and each hand have a shape of their own', () => {
  for (const change of [undefined, CHANGING.laser[1]]) {
    const [harmless, burning] = [false, true].map((burns) => lookOf('laser', { ...wall, burns }, change)[0].name);
    expect(burning).not.toBe(harmless);
  }
  const sockets = ['nothing', 'wrong', 'right'].map((holds) => lookOf('socket', floor, { holds }));
  const things = [
    ...['cube', 'ball', 'mirror', 'plank', 'key'].map((kind) => ({ kind })),
    { kind: 'key', mirrored: true },
  ].map((thing) => shapeOf((batch) => drawThing(batch, { position: LEG.to, angle: 0, size: 1, aspect: 4, ...thing })));
  expect(new Set([...sockets, ...things].map((shape) => shape.map(({ name }) => name).join())).size).toBe(9);
});

test('each veil, and each colour of beam, laser, receiver and body, has a shape of its own', () => {
  const colours = [1, 2, 3, 4, 5, 6, 7];
  const { level, state } = new Bench(HALL, OTHERS);
  const body = (fields) =>
    shapeOf((batch) => drawColourAndHour(batch, level, { ...sceneOf(level, state).bodies[0], ...fields }, []));
  for (const looks of [
    ['red', 'green', 'blue', 'day', 'night'].map((stops) => lookOf('veil', { ...at, stops })),
    colours.map((colour) => lookOf('laser', wall, { legs: [{ ...LEG, colour }] })),
    colours.map((colour) => lookOf('laser', { ...wall, colour: channelsOf(colour) })),
    [undefined, ...colours].map((colour) => lookOf('receiver', { ...wall, colour: colour && channelsOf(colour) })),
    [0, 1].map((gets) => lookOf('receiver', wall, { gets })),
    [0, ...colours].flatMap((colour) => [0, 3, 9].map((hourShift) => body({ colour, hourShift }))),
  ]) {
    expect(new Set(looks.map((look) => JSON.stringify(look))).size).toBe(looks.length);
  }
});

test('a platform with nowhere to go has no arrow, lamp or track', () => {
  for (const change of [undefined, {}]) {
    const names = lookOf('platform', { ...at, to: at.at }, change).map(({ name }) => name);
    expect(new Set(names)).toEqual(new Set(['deck', 'deckEnd']));
  }
});

test('a level door says that it is a hatch while it is shut', () => {
  const isLabelled = (slides, change) =>
    lookOf('door', { ...at, slides, inputs }, change).some(({ name }) => name === 'hatchLabel');
  expect([isLabelled(0), isLabelled(180), isLabelled(90), isLabelled(0, { shut: 0 })]).toEqual([
    true,
    true,
    false,
    false,
  ]);
});

test('acid on a wall has its waves on the open side', () => {
  const waves = lookOf('acid', { at: [1.5, 5], width: 1, height: 4 }).filter(({ name }) => name === 'waves');
  expect(new Set(waves.map(({ place }) => place.e.toFixed(2)))).toEqual(new Set(['1.95']));
});

test('a wind that goes round a loop is drawn once, in a few sprites', () => {
  const once = lookOf('wind', wall, { legs: [LEG] });
  expect(lookOf('wind', wall, { legs: Array(16).fill(LEG) })).toEqual(once);
  expect(once.length).toBeLessThan(20);
});

test('the prompt at a plug says what the key then does', () => {
  const frames = [
    [6, 4],
    [12, 2],
    [18, 3],
  ].map(([x, plug]) => ({ type: 'frame', at: [x, 11], facing: 270, plug: [plug, 3] }));
  const bench = new Bench(HALL, [SPAWN, ...frames]).run(10);
  const work = (x) => {
    const aim = { x, y: 1.4 };
    const scene = bench.run(1, { aim }).scene;
    const { words } = promptFor(bench.level, scene, scene.robots[0], scene.robots[0].canUse);
    return [words.map((word) => word.text ?? word).join(' '), bench.run(1, { ...GRAB, aim }).state.events[0].type];
  };
  expect([1, 0, 0, 0, -1, -1].map(work)).toEqual([
    ['Take cable A', 'pull'],
    ['Link A to C', 'link'],
    ['Take cable C', 'pull'],
    ['Unlink C', 'unlink'],
    ['Take cable B', 'pull'],
    ['Put back', 'unlink'],
  ]);
});

test.each([
  ['loss', 0, { at: LEG.to, size: 1, to: 'acid' }],
  ...['clear', 'bounce', 'dispense'].map((type) => [type, 0, {}]),
  ...['pull', 'link', 'unlink'].map((type) => [type, 3, {}]),
  ['press', 1, {}],
  ['launch', 4, {}],
  ['checkpoint', 5, {}],
])('a %s shows even with reduced motion, and then goes', (type, element, fields) => {
  const { level, state } = new Bench(HALL, [
    ...OTHERS,
    { type: 'launcher', ...floor, velocity: [0, 9] },
    { type: 'checkpoint', ...at },
  ]);
  const effects = new Effects();
  effects.add({ type, body: 0, element, ...fields }, { level, scene: sceneOf(level, state) }, 0, true);
  expect([0.1, 1].map((now) => shapeOf((batch) => effects.draw(batch, now)).length > 0)).toEqual([true, false]);
});

test('a gate is drawn only for the editor', () => {
  const { level, state } = new Bench(HALL, [...OTHERS, { type: 'latch', ...at, inputs }]);
  const hasLatch = (showsCircuit) =>
    shapeOf((batch) =>
      drawElements({ platforms: batch, things: batch, front: batch }, level, sceneOf(level, state), 0, showsCircuit),
    ).some(({ name }) => name === 'latch');
  expect([false, true].map(hasLatch)).toEqual([false, true]);
});

test('each end of a pair says which colours it takes or gives back, and how it changes the hour', () => {
  const ends = { a: { at: [1, 6], facing: 0 }, b: wall };
  const { level, portals } = new Bench(HALL, [SPAWN, { type: 'pair', ...ends, filter: ['red', 'blue'], hours: 3 }]);
  expect(portals.map((end) => [...traitsOf(level, end), readoutsOf(end.link).flat().join('')])).toEqual([
    ['takes-red', 'takes-blue', 'shiftsHour', '+3h'],
    ['gives-red', 'gives-blue', 'shiftsHour', '−3h'],
  ]);
});

test('each end of a pair says what it does to pace, by shape and by a figure', () => {
  const pair = { type: 'pair', a: { at: [8, 1], facing: 90 }, b: { at: [16, 1], facing: 90 }, pace: 0.25 };
  const { level, portals } = new Bench(HALL, [SPAWN, pair]);
  expect(portals.map((end) => [...traitsOf(level, end), readoutsOf(end.link).flat().join('')])).toEqual([
    ['slows', '0.25×'],
    ['quickens', '4×'],
  ]);
});

test('two floor portals say that they mirror only where there is a key', () => {
  const pair = { type: 'pair', a: { at: [8, 1], facing: 90 }, b: { at: [16, 1], facing: 90 } };
  const traits = ['cube', 'key'].map((type) => {
    const { level, state } = new Bench(HALL, [SPAWN, pair, { type, ...at }]);
    return traitsOf(level, sceneOf(level, state).portals[0]);
  });
  expect(traits).toEqual([[], ['mirrors']]);
});
