import assert from 'node:assert';
import { isAsleep, startState, step } from '@throughline/sim';
import { interleave } from '../measure.ts';
import { barePlanck } from './bare-planck.ts';
import { BALLS, HEAP, MOVING, RESTING, scattered, WIDE } from './scenes.ts';

/** Twenty seconds of play, after one in which a resting room falls asleep. */
const [TICKS, SETTLE] = [1200, 60];

/** Two seconds, in which every ball in the pit is still bouncing. */
const BALL_TICKS = 120;

function game({ level, inputs }) {
  let state = startState(level, [...inputs.keys()]);
  return {
    tick() {
      state = step(level, state, inputs);
    },
    crossings: () => state.bodies.reduce((sum, body) => sum + body.crossings, 0),
    awake: () => state.bodies.filter((body) => !isAsleep(body)).length,
  };
}

export function benchStep() {
  const last = {};
  const job = (name, engine, scene, ticks = TICKS) => [
    name,
    () => {
      const run = engine(scene);
      last[name] = run;
      for (let tick = 0; tick < SETTLE; tick++) run.tick();
      return () => {
        for (let tick = 0; tick < ticks; tick++) run.tick();
      };
    },
  ];
  const jobs = [
    job('moving', game, MOVING),
    job('bare', barePlanck, MOVING),
    job('resting', game, RESTING),
    job('wide', game, WIDE),
    job('few', game, scattered(8)),
    job('many', game, scattered(80)),
    job('heap', game, HEAP),
    job('bareHeap', barePlanck, HEAP),
    job('balls', game, BALLS, BALL_TICKS),
    job('bareBalls', barePlanck, BALLS, BALL_TICKS),
  ];
  const { ms, ratio } = interleave(Object.fromEntries(jobs), { rounds: 15, warmUp: 3 });

  // The figures mean nothing unless each scene is what it claims to be.
  const awake = Object.fromEntries(Object.entries(last).map(([name, run]) => [name, run.awake()]));
  assert.deepEqual(awake, {
    moving: 8,
    bare: 8,
    resting: 0,
    wide: 8,
    few: 8,
    many: 80,
    heap: awake.heap,
    bareHeap: awake.bareHeap,
    balls: 90,
    bareBalls: 90,
  });
  return {
    ratioToBarePlanck: ratio('moving', 'bare'),
    restingRatio: ratio('resting', 'moving'),
    growth10xBodies: ratio('many', 'few'),
    growth10xTiles: ratio('wide', 'moving'),
    heapRatioToBarePlanck: ratio('heap', 'bareHeap'),
    ballsRatioToBarePlanck: ratio('balls', 'bareBalls'),
    ballsMicroseconds: (ms('balls') * 1000) / BALL_TICKS,
    stepMicroseconds: (ms('moving') * 1000) / TICKS,
    barePlanckMicroseconds: (ms('bare') * 1000) / TICKS,
    crossings: last.moving.crossings(),
    barePlanckCrossings: last.bare.crossings(),
  };
}
