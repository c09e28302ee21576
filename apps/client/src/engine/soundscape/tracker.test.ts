import { sceneOf } from '@throughline/sim';
import { expect, test } from 'vitest';
import { Bench, GRAB, JUMP, RIGHT } from '../../../../../packages/sim/src/testing/bench.ts';
import { cameraAt } from '../render/cameras/camera.ts';
import { ALL_SOUNDS } from './testing/all-sounds.ts';
import { SoundscapeTracker } from './tracker.ts';

const HALL = ['#'.repeat(24), ...Array(10).fill(`#${'.'.repeat(22)}#`), '#'.repeat(24)];
const spawn = (x, y = 1.6) => ({ type: 'spawn', at: [x, y] });
const cube = (x, y, fields) => ({ type: 'cube', at: [x, y], ...fields });
const pair = (a, b) => ({ type: 'pair', a, b });
const FALL = pair({ at: [5, 1], facing: 90 }, { at: [5, 11], facing: 270 });

const SCREEN = { width: 240, height: 120, ratio: 1, covered: 0 };
const outlineOf = (pose) =>
  cameraAt({ centre: { x: 12, y: 6 }, pixelsPerMetre: 10, roll: 0, mirrored: false, ...pose }, SCREEN).outline;
const frameOf = ({ level, state }, events = [], seat = 0) => ({
  level,
  scene: sceneOf(level, state),
  events,
  seat,
  outline: outlineOf(),
});

/** The soundscape of each frame. */
function listen(bench, ticks, { intent = {}, ticksPerFrame = 1 } = {}) {
  const tracker = new SoundscapeTracker();
  tracker.update(frameOf(bench), 0);
  return Array.from({ length: ticks / ticksPerFrame }, (_, frame) => {
    bench.run(ticksPerFrame, frame === 0 ? intent : { ...intent, pressed: [] });
    return tracker.update(frameOf(bench, bench.events.splice(0)), bench.state.tick / 60);
  });
}

const cuesOf = (...given) => listen(...given).flatMap(({ cues }) => cues);
const namesOf = (...given) => cuesOf(...given).map(({ name }) => name);
const standing = (...others) => new Bench(HALL, [spawn(3), ...others]).run(30);

test('a robot is silent at rest, has footfalls at a run, and jumps and lands', () => {
  expect(namesOf(standing(), 60)).toEqual([]);
  expect(namesOf(standing(), 120, { intent: RIGHT })).toEqual(Array(9).fill('step'));
  expect(namesOf(standing(), 90, { intent: JUMP })).toEqual(['jump', 'land']);
});

test('the two ends and a refusal each have a sound, from where the shot lands', () => {
  const shoot = (rows, button, x) =>
    cuesOf(new Bench(rows, [spawn(12)]), 1, { intent: { aim: { x, y: 0.3 }, pressed: [button] } })[0];
  expect(shoot(HALL, 'fireA', -1)).toMatchObject({ name: 'shotA', pan: expect.closeTo(-0.64) });
  expect(shoot(HALL, 'fireB', 1)).toMatchObject({ name: 'shotB', pan: expect.closeTo(0.64) });
  expect(
    shoot(
      HALL.map((row) => row.replaceAll('#', 'X')),
      'fireA',
      1,
    ).name,
  ).toBe('refused');
});

test.each([
  ['upright', {}, 0.35],
  ['mirrored', { mirrored: true }, -0.35],
  ['upside down', { roll: Math.PI }, -0.35],
  ['on its side', { roll: Math.PI / 2 }, 0.175],
  ['that has moved on', { centre: { x: 60, y: 6 } }, -0.7],
])('under a camera %s, a sound comes from its side of the screen', (_, pose, pan) => {
  const frame = frameOf(new Bench(HALL, [spawn(18, 3)]), [{ type: 'jump', body: 0 }]);
  expect(new SoundscapeTracker().update({ ...frame, outline: outlineOf(pose) }, 0).cues[0].pan).toBeCloseTo(pan);
});

test('a longer fall lands harder', () => {
  const [low, high] = [2.5, 9].map((y) => cuesOf(new Bench(HALL, [spawn(3, y)]), 90)[0]);
  expect([low.name, high.name]).toEqual(['land', 'land']);
  expect(high.strength).toBeGreaterThan(2 * low.strength);
});

test('a robot that has been shrunk sounds higher', () => {
  const shrinker = pair({ at: [5, 1], facing: 90 }, { at: [15, 11], facing: 270, width: 1 });
  const landing = cuesOf(new Bench(HALL, [spawn(5, 3), shrinker]), 150).find(({ name }) => name === 'land');
  expect(landing.pitch).toBeCloseTo(Math.SQRT2);
});

test.each([1, 6])('at %i ticks a frame, a cube knocks when it lands, but not as a portal turns it', (ticksPerFrame) => {
  const corner = pair({ at: [8, 1], facing: 90 }, { at: [23, 9], facing: 180 });
  const names = namesOf(new Bench(HALL, [spawn(2), cube(8, 4), corner]), 120, { ticksPerFrame });
  expect(names.slice(0, 2)).toEqual(['crossing', 'impact']);
  const falling = namesOf(new Bench(HALL, [spawn(12), cube(5, 4), FALL]), 600, { ticksPerFrame });
  expect(new Set(falling)).toEqual(new Set(['crossing']));
});

test('picking a cube up and throwing it are not impacts', () => {
  const bench = standing(cube(4.2, 1.4));
  expect(namesOf(bench, 30, { intent: GRAB })).toEqual(['grab']);
  expect(namesOf(bench, 10, { intent: { aim: { x: 1, y: 1 }, pressed: ['throw'] } })).toEqual(['throw']);
});

test('a door is heard to open, close and shut as a robot runs over its plate', () => {
  const bench = standing(
    { type: 'plate', id: 'latch', at: [7, 1], width: 3 },
    { type: 'door', at: [21.5, 2.5], inputs: ['latch'] },
  );
  const names = namesOf(bench, 120, { intent: RIGHT }).filter((name) => name !== 'step');
  expect([...new Set(names)]).toEqual(['switchOn', 'doorOpening', 'switchOff', 'doorClosing', 'doorShut']);
});

test("the wind rises with the speed of the player's own robot", () => {
  const winds = listen(new Bench(HALL, [spawn(5, 5), FALL]), 180).map(({ wind }) => wind);
  expect([winds[0], winds.at(-1)]).toEqual([0, 1]);
  expect(winds).toEqual(winds.toSorted((a, b) => a - b));
  expect(listen(new Bench(HALL, [spawn(12), spawn(5, 5), FALL]), 180).at(-1).wind).toBe(0);
});

test('it is quiet in a pause, with no game, for a spectator, and about what happened long ago', () => {
  const [bench, tracker] = [new Bench(HALL, [spawn(5, 5), FALL]).run(180), new SoundscapeTracker()];
  const silence = { cues: [], wind: 0, hums: {}, isRunning: false };
  tracker.update(frameOf(bench), 0);
  expect(tracker.update(frameOf(bench.run(1)), 0.02)).toMatchObject({ wind: 1, isRunning: true });
  expect(tracker.update(frameOf(bench), 1)).toEqual(silence);
  expect(tracker.update(frameOf(bench.run(300), bench.events), 6).cues).toEqual([]);
  expect(tracker.update(frameOf(bench.run(1), bench.events, null), 6.02)).toEqual(silence);
  expect(tracker.update(null, 6.04)).toEqual(silence);
});

const button = (fields) => ({ type: 'button', id: 'call', at: [4, 2], ...fields });
const wall = (type, fields) => ({ type, at: [23, 6], facing: 180, ...fields });

test('a timed button clicks, ticks faster toward its end, and goes off', () => {
  const cues = cuesOf(standing(button({ seconds: 4 })), 260, { intent: GRAB });
  expect(cues.map(({ name }) => name)).toEqual(['press', 'buttonOn', ...Array(5).fill('tick'), 'buttonOff']);
  expect(cues.filter(({ name }) => name === 'tick').map(({ pitch }) => pitch)).toEqual([1, 1.5, 1.5, 1.5, 1.5]);
});

test.each([
  [wall('laser'), ['laserOn', 'laserOff']],
  [wall('bridge'), ['bridgeOn', 'bridgeOff']],
  [wall('wind'), ['windOn', 'windOff']],
  [{ type: 'fizzler', at: [12, 5] }, ['fizzlerOn', 'fizzlerOff']],
  [{ type: 'platform', at: [12, 3], to: [12, 9] }, ['platformStart', 'platformStop']],
  [{ type: 'platform', at: [12, 3], to: [12, 9], moves: 'follow' }, ['platformStart', 'platformStart', 'platformStop']],
])('%j is heard to start and stop', (machine, expected) => {
  const names = namesOf(standing(button({ seconds: 0.4 }), { ...machine, inputs: ['call'] }), 90, { intent: GRAB });
  expect(names.filter((name) => name.startsWith(machine.type))).toEqual(expected);
});

test('a flickering gate is silent, and each thing that it drives is heard once', () => {
  const bench = new Bench(HALL, [
    spawn(3),
    { type: 'not', id: 'flicker', at: [9, 6], inputs: ['flicker'] },
    wall('laser', { inputs: ['flicker'] }),
    { type: 'receiver', at: [1, 6], facing: 0 },
    { type: 'door', at: [21.5, 2.5], inputs: ['flicker'] },
  ]);
  expect(namesOf(bench, 120).toSorted()).toEqual(['doorOpening', 'laserOn', 'receiverOn']);
});

test.each([
  ['socketOn', { type: 'socket', at: [12, 1] }],
  ['wrongKey', { type: 'socket', at: [12, 1], hand: 'left' }],
  ['speedGateOn', { type: 'speedGate', at: [12, 3], angle: 0, energy: 10 }],
  ['tooSlow', { type: 'speedGate', at: [12, 3], angle: 0, energy: 1e6 }],
  ['splash', { type: 'acid', at: [12, 1.5] }],
  ['fizzle', { type: 'fizzler', at: [12, 3], angle: 0 }],
  ['launch', { type: 'launcher', at: [12, 1], velocity: [6, 12] }],
])('a falling key makes one %s', (name, element) => {
  const names = namesOf(new Bench(HALL, [spawn(3), { type: 'key', at: [12, 5] }, element]), 70);
  expect(names.filter((audioInput) => audioInput !== 'impact')).toEqual([name]);
});

test("taking a door frame's cable and putting it back sound different", () => {
  const bench = standing({ type: 'frame', at: [1, 2], facing: 0 });
  expect([GRAB, GRAB].flatMap((intent) => namesOf(bench, 5, { intent }))).toEqual(['pull', 'unlink']);
});

const RULES = { pace: 0.25, filter: ['red'], hours: 3 };
const [FLOOR, CEILING] = [
  { at: [5, 1], facing: 90 },
  { at: [15, 11], facing: 270 },
];
const signsIn = (names) => names.filter((name) => !['crossing', 'land', 'impact'].includes(name));

test.each([
  [{}, [], []],
  [{ pace: 0.5 }, ['slowed'], ['quickened']],
  [{ hours: 12 }, ['later'], ['earlier']],
  // A white body has nothing to be given back.
  [{ filter: ['red'] }, ['colourTaken'], []],
])('a pair with %j has a sign for each way through it', (rules, forward, back) => {
  const signsThrough = (a, b) => signsIn(namesOf(new Bench(HALL, [spawn(5, 2), { ...pair(a, b), ...rules }]), 40));
  expect([signsThrough(FLOOR, CEILING), signsThrough(CEILING, FLOOR)]).toEqual([forward, back]);
});

test('a body that goes back through a pair is heard to have each rule undone', () => {
  const hole = { ...pair(FLOOR, { at: [15, 1], facing: 90 }), ...RULES, pace: 0.5 };
  const signs = signsIn(namesOf(new Bench(HALL, [spawn(10), cube(5, 3), hole]), 180));
  expect(signs.slice(0, 6)).toEqual(['slowed', 'colourTaken', 'later', 'quickened', 'colourGiven', 'earlier']);
});

test('a slow body lands at half the rate, and makes no knock as it is slowed', () => {
  const slower = { ...pair(FLOOR, { at: [15, 1], facing: 90 }), pace: 0.25 };
  const frame = frameOf(new Bench(HALL, [spawn(3)]), [{ type: 'land', body: 0, speed: 4.5 }]);
  const scene = { ...frame.scene, bodies: [{ ...frame.scene.bodies[0], pace: 0.25 }] };
  expect(new SoundscapeTracker().update({ ...frame, scene }, 0).cues).toMatchObject([{ rate: 0.5, strength: 1 }]);
  expect(namesOf(new Bench(HALL, [spawn(10), cube(5, 4), slower]), 50)).toEqual(['crossing', 'slowed']);
});

test("an open portal hums as the player's robot comes near, with a hum more for each rule", () => {
  const ends = [
    { at: [1, 2], facing: 0 },
    { at: [23, 2], facing: 180 },
  ];
  const humsAt = (x, rules) => listen(new Bench(HALL, [spawn(x), { ...pair(...ends), ...rules }]), 1)[0].hums;
  expect([2, 4.7, 12].map((x) => humsAt(x))).toEqual([{ plain: 1 }, { plain: 0.5 }, {}]);
  expect(humsAt(2, RULES)).toEqual({ plain: 1, slows: 1, filters: 1, shiftsHour: 1 });
  expect(humsAt(22, { pace: 0.25 })).toEqual({ plain: 1, quickens: 1 });
});

test('no two sounds share a name, which would let one silence the other', () => {
  const names = ALL_SOUNDS.map(({ name }) => name);
  expect(names).toEqual([...new Set(names)]);
});
