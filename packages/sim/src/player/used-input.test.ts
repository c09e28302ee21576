import { expect, test } from 'vitest';
import { AIM_STEPS, BUTTON, hashState, IDLE, sceneOf, step, vec, withLatest } from '../index.ts';
import { Bench, GRAB, JUMP, room, spawn } from '../testing/bench.ts';

const cube = (id, x) => ({ type: 'cube', id, at: [x, 1.5] });
const betweenCubes = () => new Bench(room(12, 6), [spawn(6), cube('box', 7.5), cube('other', 4.5)]).run(30);
const hashAfter = ({ level, state }, input) => hashState(step(level, state, [input && { ...IDLE, ...input }]));
const BACK = AIM_STEPS / 2;

test('aiming, and holding buttons down, change nothing for an empty-handed robot', () => {
  const bench = betweenCubes();
  expect(hashAfter(bench, { aim: BACK, held: BUTTON.jump | BUTTON.fireA })).toBe(hashAfter(bench, null));
});

test.each(['fireA', 'fireB', 'grab'])('the aim counts on the tick of %s', (button) => {
  const [bench, pressed] = [betweenCubes(), BUTTON[button]];
  expect(hashAfter(bench, { aim: BACK, pressed })).not.toBe(hashAfter(bench, { pressed }));
});

test('the jump key counts while a jump rises', () => {
  const bench = betweenCubes().run(2, JUMP);
  expect(hashAfter(bench, { held: BUTTON.jump })).not.toBe(hashAfter(bench, {}));
});

test('a load follows the aim, and stays where it is when inputs stop', () => {
  const bench = betweenCubes()
    .run(1, GRAB)
    .run(40, { aim: vec(0, 1) })
    .run(40);
  expect(bench.box.position.y - bench.robot.position.y).toBeGreaterThan(1);
  expect(sceneOf(bench.level, bench.state).robots[0].aim.y).toBeCloseTo(1);
});

test('a scene aims, and picks what to grab, by the last input that each seat gave', () => {
  const bench = betweenCubes();
  const latest = withLatest([{ ...IDLE, aim: BACK }], [null, IDLE]);
  const [{ aim, canGrab }] = sceneOf(bench.level, bench.state, latest).robots;
  expect([aim.x, canGrab, bench.scene.robots[0].canGrab]).toEqual([-1, bench.named('other').id, bench.box.id]);
});
