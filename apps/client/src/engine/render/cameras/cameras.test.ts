import { CHAMBERS } from '@throughline/campaign';
import { bodyOf, distance, inputFrom, loadLevel, mapPoint, sceneOf, startState, step, vec } from '@throughline/sim';
import { describe, expect, test } from 'vitest';
import { chamberCamera } from './camera.ts';
import { cameraModeFor, makeController } from './modes.ts';

const DESK = { width: 1280, height: 720, ratio: 1, covered: 0 };
const ROWS = ['#'.repeat(120), ...Array(40).fill(`#${'.'.repeat(118)}#`), '#'.repeat(120)];
const end = (x, y, facing, width = 2) => ({ at: [x, y], facing, width });

/** Films a robot for some seconds. Each frame has the camera, and where the robot is on the screen. */
function film(
  name,
  at,
  pair,
  { move = vec(0, 0), aimAt = () => undefined, seconds = 12, rows = ROWS, isSmooth = true } = {},
) {
  const level = loadLevel({
    format: 1,
    rows,
    elements: [
      { type: 'spawn', at },
      { type: 'pair', ...pair },
    ],
  });
  const controller = makeController(name, level.grid, DESK, isSmooth);
  let state = startState(level, [0]);
  return Array.from({ length: 60 * seconds }, (_, tick) => {
    const inputs = [inputFrom({ move, aim: aimAt(tick / 60) }, 0)];
    state = step(level, state, inputs);
    const [camera, body] = [controller.update(sceneOf(level, state, inputs), [0], tick / 60), bodyOf(state, 0)];
    return { camera, body, onScreen: mapPoint(camera.toScreen, body.position) };
  });
}

const isOnScreen = ({ onScreen: { x, y } }) => x > 0 && x < DESK.width && y > 0 && y < DESK.height;
const strides = (frames, placeOf) =>
  frames.slice(1).map((frame, index) => distance(placeOf(frame), placeOf(frames[index])));

describe('the follow camera', () => {
  test('pans to a far exit within a second, without a cut', () => {
    const frames = film(
      'follow',
      [112, 1.6],
      { a: end(119, 2, 180), b: end(1, 2, 0) },
      { move: vec(1, 0), seconds: 4 },
    );
    const crossed = frames.findIndex(({ body }) => body.crossings === 1);
    expect([...frames.slice(0, crossed), ...frames.slice(crossed + 30)].every(isOnScreen)).toBe(true);
    expect(Math.max(...strides(frames, ({ camera }) => camera.centre))).toBeLessThan(7);
  });

  test.each([
    ['bobs between two floor portals', [40, 5], { a: end(40, 1, 90), b: end(60, 1, 90) }],
    ['falls for ever', [40, 20], { a: end(40, 1, 90), b: end(40, 41, 270) }],
  ])('comes to rest while the robot %s, and keeps it in view', (_, at, pair) => {
    const frames = film('follow', at, pair);
    const late = frames.slice(-240);
    expect(late.at(-1).body.crossings - late[0].body.crossings).toBeGreaterThanOrEqual(2);
    expect(Math.max(...strides(late, ({ camera }) => camera.centre))).toBeLessThan(0.01);
    expect(late.every(isOnScreen)).toBe(true);
  });
});

describe('the carried camera', () => {
  test.each([
    ['a corridor', { b: end(1, 2, 0) }, { mirrored: false, scale: 1 }],
    ['a mirror', { b: end(119, 20, 180) }, { mirrored: true, scale: 1 }],
    ['a shrinking pair in the ceiling', { b: end(60, 41, 270, 1) }, { mirrored: false, scale: 0.5 }],
    ['a pair that turns gravity', { b: end(118, 41, 270), turnsGravity: true }, { mirrored: false, scale: 1 }],
  ])('takes the robot through %s with no jump, and settles with it upright', (_, far, { mirrored, scale }) => {
    const frames = film('carried', [112, 1.6], { a: end(119, 2, 180), ...far }, { move: vec(1, 0), seconds: 3.5 });
    const [{ camera, body }, crossed] = [frames.at(-1), frames.findIndex(({ body }) => body.crossings === 1)];
    expect(Math.max(...strides(frames.slice(0, crossed + 2), ({ onScreen }) => onScreen))).toBeLessThan(8);
    expect(frames.every(isOnScreen)).toBe(true);
    expect(camera.mirrored).toBe(mirrored);
    expect((camera.pixelsPerMetre * scale) / frames[0].camera.pixelsPerMetre).toBeCloseTo(1, 2);
    const { a, b, c, d } = camera.toScreen;
    const [x, y] = [Math.cos((body.down * Math.PI) / 4), Math.sin((body.down * Math.PI) / 4)];
    expect(Math.atan2(b * x + d * y, a * x + c * y)).toBeCloseTo(-Math.PI / 2, 2);
  });
});

test('the carried camera does not tumble while the robot bobs between two floor portals', () => {
  const frames = film('carried', [40, 4], { a: end(40, 1, 90), b: end(44, 1, 90) }, { seconds: 6 });
  expect(frames.at(-1).body.crossings).toBeGreaterThan(4);
  expect(Math.max(...frames.map(({ camera }) => Math.abs(Math.sin(camera.roll))))).toBeLessThan(1e-6);
});

const IDLE_PAIR = { a: end(119, 2, 180), b: end(1, 2, 0) };

describe.each(['follow', 'carried'])('the %s camera', (name) => {
  const aiming = (aimAt, more) => film(name, [60, 1.6], IDLE_PAIR, { aimAt, seconds: 6, ...more });
  const turning = (seconds) => vec(seconds < 1 ? 1 : -1, 0);

  test('looks ahead along the aim, and turns slowly', () => {
    const frames = aiming(turning);
    expect(frames[59].onScreen.x).toBeLessThan(0.41 * DESK.width);
    expect(frames.at(-1).onScreen.x).toBeGreaterThan(0.59 * DESK.width);
    expect(Math.max(...strides(frames, ({ onScreen }) => onScreen))).toBeLessThan(7);
  });

  test.each([
    ['a quick shot behind', (seconds) => vec(seconds % 2 > 1.6 ? -1 : 1, 0)],
    ['a small correction', (seconds) => vec(1, 0.5 * Math.sin(seconds))],
  ])('keeps still for %s', (_, aimAt) => {
    expect(Math.max(...strides(aiming(aimAt).slice(60), ({ camera }) => camera.centre))).toBeLessThan(1e-3);
  });
});

test('with reduced motion the aim never moves the follow camera', () => {
  const frames = film('follow', [60, 1.6], IDLE_PAIR, { aimAt: (t) => vec(2 - t, 0.1), seconds: 4, isSmooth: false });
  expect(frames.at(-1).camera.centre).toEqual(frames[0].camera.centre);
});

const gridOf = (width, height, wall = '#') =>
  loadLevel({
    format: 1,
    rows: [wall.repeat(width), ...Array(height - 2).fill(wall + '.'.repeat(width - 2) + wall), wall.repeat(width)],
    elements: [{ type: 'spawn', at: [3, 1.6] }],
  }).grid;
const [CHAMBER, LARGE] = [gridOf(32, 18), gridOf(120, 42)];
const PHONE = { width: 2532, height: 1170, ratio: 3, covered: 0 };

test.each([
  ['a chamber on a desk', { camera: 'auto' }, CHAMBER, DESK, 1, 'chamber'],
  ['a chamber on a phone', { camera: 'auto' }, CHAMBER, PHONE, 1, 'chamber'],
  ['a chamber on an upright phone', { camera: 'auto' }, CHAMBER, { ...PHONE, width: 1170, height: 2532 }, 1, 'chamber'],
  ['a large level', { camera: 'auto' }, LARGE, DESK, 1, 'follow'],
  ['two players who chose to be carried', { camera: 'carried' }, LARGE, DESK, 2, 'follow'],
  ['reduced motion', { camera: 'carried', reducedMotion: true }, CHAMBER, DESK, 1, 'chamber'],
  ['a spectator', { camera: 'follow' }, LARGE, DESK, 0, 'chamber'],
])('the camera for %s', (_, settings, grid, screen, seats, name) => {
  expect(cameraModeFor(settings, grid, screen, seats)).toBe(name);
});

test('the chamber camera keeps 3 m for the view behind a portal wall, and less behind metal', () => {
  const [panel, metal] = ['#', 'X'].map((wall) => chamberCamera(gridOf(24, 18, wall), DESK));
  expect(panel.box.bottom).toBeLessThanOrEqual(1 - 3);
  expect(metal.pixelsPerMetre).toBeGreaterThan(1.1 * panel.pixelsPerMetre);
});

const SMALLEST_PHONE = { ...DESK, width: 568, height: 320, playfield: { left: 96, right: 460, bottom: 30, top: 240 } };

test('on the smallest phone a robot is 15 pixels tall or more, and the camera can draw back to the whole chamber', () => {
  for (const { id, level } of CHAMBERS) {
    const [{ grid }, scene] = [level, sceneOf(level, startState(level, [0]))];
    const controller = makeController(
      cameraModeFor({ camera: 'auto' }, grid, SMALLEST_PHONE, 1),
      grid,
      SMALLEST_PHONE,
      false,
    );
    expect(controller.update(scene, [0], 0).pixelsPerMetre * 1.2, id).toBeGreaterThanOrEqual(15);
    expect(controller.update(scene, [0], 1, { showsWhole: true }), id).toEqual(chamberCamera(grid, SMALLEST_PHONE));
  }
});

test.each([
  ['a long fall kicks the camera a little', 20, true, true],
  ['a short fall leaves it still', 4, true, false],
  ['with reduced motion it is never kicked', 20, false, false],
])('%s', (_, height, isSmooth, isKicked) => {
  const frames = film('chamber', [60, height], IDLE_PAIR, { seconds: 2, isSmooth });
  const moves = frames.map(({ camera }) => Math.abs(camera.toScreen.f - frames[0].camera.toScreen.f));
  expect([Math.max(...moves) > 2, moves.at(-1)]).toEqual([isKicked, 0]);
  expect(Math.max(...moves)).toBeLessThan(0.012 * DESK.height);
});
