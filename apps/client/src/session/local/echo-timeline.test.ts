import { chamberNamed } from '@throughline/campaign';
import { BUTTON, hashState, IDLE, startState, step } from '@throughline/sim';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { EchoTimeline, REWIND_TICKS } from './echo-timeline.ts';

// The robots start at x = 10 and 13, on a long floor.
const { level } = chamberNamed('trust-fall');
const [LEFT, RIGHT] = [-127, 127].map((moveX) => ({ ...IDLE, moveX }));

function begin(stepper = step) {
  const timeline = new EchoTimeline(level, startState(level, [0, 1]), stepper);
  /** The inputs of the ticks that stand. */
  const log = [];
  const play = (seat, input, ticks, commands = []) => {
    for (let tick = 0; tick < ticks; tick++) {
      const inputs = timeline.inputsWith(seat, input);
      log.splice(timeline.state.tick, Infinity, inputs);
      timeline.add(seat, { inputs, commands }, stepper(level, timeline.state, inputs, commands));
    }
  };
  return { timeline, log, play, x: (seat) => timeline.state.bodies[seat].position.x };
}

test('the robot that was left repeats what it did, and then stands still', () => {
  const { timeline, play, x } = begin();
  play(1, RIGHT, 40);
  const reached = x(1);
  timeline.rewind(40);
  expect([x(1), timeline.endOf(1)]).toEqual([13, 40]);
  play(0, LEFT, 40);
  expect([x(1), x(0) < 7, timeline.hasFuture(1)]).toEqual([reached, true, false]);
  play(0, IDLE, 60);
  expect(x(1)).toBeLessThan(reached + 0.5);
});

test('steering a robot drops the rest of its own recording, and none of the other’s', () => {
  const { timeline, play } = begin();
  play(1, RIGHT, 40);
  timeline.rewind(40);
  play(0, LEFT, 30);
  timeline.rewind(20);
  play(1, IDLE, 1);
  expect([0, 1].map((seat) => timeline.endOf(seat))).toEqual([30, 11]);
});

test('an echo that is blocked keeps pressing its keys, and is off its path until the block is undone', () => {
  const { timeline, play, log } = begin();
  play(0, LEFT, 35);
  play(1, LEFT, 35);
  timeline.rewind(70);
  play(0, IDLE, 68);
  expect([log.at(-1)[1], timeline.isOffPath(1)]).toEqual([LEFT, true]);
  timeline.rewind(68);
  play(0, LEFT, 35);
  play(0, IDLE, 33);
  expect(timeline.isOffPath(1)).toBe(false);
});

test('a restart ends every recording, and can’t be rewound', () => {
  const { timeline, play } = begin();
  play(1, RIGHT, 40);
  timeline.rewind(30);
  play(0, IDLE, 1, [{ type: 'restart' }]);
  expect([timeline.hasFuture(1), timeline.rewind(100).state.tick]).toEqual([false, 11]);
});

test('so does a solve', () => {
  const { timeline, play } = begin((_, state) => ({
    ...state,
    tick: state.tick + 1,
    solvedTick: state.tick < 9 ? null : 10,
  }));
  play(1, RIGHT, 10);
  expect(timeline.rewind(100).state.solvedTick).toBe(10);
});

test('after any rewinds and swaps, the state is the one that the standing inputs give', () => {
  const input = fc.record({
    moveX: fc.constantFrom(-127, 0, 127),
    aim: fc.nat(65535),
    pressed: fc.constantFrom(0, BUTTON.jump, BUTTON.fireA, BUTTON.respawn),
  });
  const pass = fc.tuple(fc.nat(1), input, fc.nat(45), fc.nat(40));
  fc.assert(
    fc.property(fc.array(pass, { maxLength: 6 }), (passes) => {
      const { timeline, log, play } = begin();
      for (const [seat, keys, ticks, back] of passes) {
        play(seat, { ...IDLE, ...keys }, ticks);
        timeline.rewind(back >> 1);
        timeline.rewind(back >> 2);
      }
      const standing = log.slice(0, timeline.state.tick);
      const played = standing.reduce((state, inputs) => step(level, state, inputs), startState(level, [0, 1]));
      expect(hashState(timeline.state)).toBe(hashState(played));
    }),
    { numRuns: Number(process.env.RUNS) / 4 },
  );
});

test('a long game keeps only what can be rewound, and its echoes stay in step', () => {
  const { timeline, play, log } = begin((_, state) => ({ ...state, tick: state.tick + 1 }));
  play(0, LEFT, 2 * REWIND_TICKS);
  play(0, RIGHT, 7);
  const kept = [timeline.recordings.flat().length, 30 * (timeline.snapshots.length - 1)];
  expect(kept).toEqual([REWIND_TICKS + 7, REWIND_TICKS]);
  timeline.rewind(8);
  play(1, IDLE, 2);
  expect(log.slice(-2).map(([input]) => input)).toEqual([LEFT, RIGHT]);
  expect(timeline.rewind(Infinity).state.tick).toBe(REWIND_TICKS);
});
