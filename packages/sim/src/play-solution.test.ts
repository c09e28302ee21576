import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  AIM_STEPS,
  describeFailure,
  IDLE,
  inputsFileOf,
  LIMITS,
  loadLevel,
  RULES_VERSION,
  readLevel,
  solutionInputs,
  solutionStates,
  writeLevel,
} from './index.ts';

const ROOM = {
  format: 1,
  rows: ['XXXXXXXXXX', 'X........X', 'X........X', 'X........X', 'XXXXXXXXXX'],
  elements: [
    { type: 'spawn', at: [2, 1.6] },
    { type: 'exit', at: [7.5, 2.5] },
  ],
};
const solutionOf = (steps) => ({ format: 1, players: [{ steps }] });
const walk = (x) => solutionOf([{ time: 0, move: [x, 0] }]);
const isSolvedBy = (solution) => [...solutionStates(loadLevel(ROOM), solution)].at(-1).solvedTick !== null;

test('a level keeps its author, hints, par and solution', () => {
  const notes = { author: '<b>me</b>', hints: ['a', 'b', 'c'], par: { seconds: 4.5, portals: 0 }, solution: walk(1) };
  expect(readLevel(writeLevel({ ...ROOM, ...notes })).file).toMatchObject(notes);
});

test.each([
  [{ hints: ['a', 'b', 'c', 'd'] }, /hints must have at most 3 items, but has 4/],
  [{ author: 'a'.repeat(81) }, /author must have at most 80 characters/],
  [{ par: { seconds: 9 } }, /par.portals is missing/],
  [{ solution: solutionOf([{ time: 601 }]) }, /solution must last at most 600 s/],
  [{ solution: solutionOf([{ time: 2 }, { time: 1 }]) }, /steps\[1\].time must be at least a tick/],
  [{ solution: solutionOf(Array(LIMITS.solutionSteps + 1).fill({ time: 0 })) }, /at most 4000 steps, but has 4001/],
])('bad field %# is refused with its cause', (fields, cause) => {
  expect(() => loadLevel({ ...ROOM, ...fields })).toThrow(cause);
});

test('a solution is played until it solves the level, or runs out', () => {
  expect([walk(1), walk(-1), solutionOf([])].map(isSolvedBy)).toEqual([true, false, false]);
});

test('a failure names older rules, if they may be why', () => {
  expect(describeFailure({ ...walk(-1), rules: 3 })).toMatch(/rules version 3/);
  expect(describeFailure({ ...walk(-1), rules: RULES_VERSION })).not.toMatch(/rules/);
});

test('inputs that are written down play back exactly', () => {
  const [axis, buttons] = [fc.integer({ min: -127, max: 127 }), fc.nat(127)];
  const input = fc.record({ moveX: axis, moveY: axis, aim: fc.nat(AIM_STEPS - 1), held: buttons, pressed: buttons });
  fc.assert(
    fc.property(fc.array(input), (drawn) => {
      // As on a keyboard, a button is pressed as it goes down.
      const inputs = drawn.map((now, at) => ({
        ...now,
        pressed: now.pressed | (now.held & ~(drawn[at - 1] ?? IDLE).held),
      }));
      const played = [...solutionInputs(JSON.parse(JSON.stringify(inputsFileOf([inputs]))))].flat();
      expect(played.slice(0, inputs.length)).toEqual(inputs);
    }),
  );
});
