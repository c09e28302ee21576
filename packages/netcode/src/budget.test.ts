// Pages on which a step is costly, in virtual time. The steps themselves are those of a small level.

import { bodyOf, hashState, IDLE, inputFrom, loadLevel, vec } from '@throughline/sim';
import { describe, expect, test } from 'vitest';
import { Budget } from './budget.ts';
import { MAX_AHEAD } from './messages.ts';
import { Network } from './testing/network.ts';

const rows = ['#'.repeat(42), ...Array(6).fill(`#${'.'.repeat(40)}#`), '#'.repeat(42)];
const level = loadLevel({ format: 1, rows, elements: [5, 30].map((x) => ({ type: 'spawn', at: [x, 1.6] })) });
/** The stick is never still, so every message causes a rollback. */
const restless = ({ tick }) => inputFrom({ move: vec(tick % 40 < 20 ? 1 : -1, (tick % 7) / 7) }, 0);

function playBesideRestless(stepMs, { pace = 1, link = 100 } = {}) {
  const network = new Network(level);
  const me = network.join(link);
  network.join(link, restless);
  network.run(1000);
  [me.processor.stepMs, network.pace] = [stepMs, pace];
  network.run(3000);
  Object.assign(me.processor, { spentMs: 0, longestMs: 0 });
  return { network, me };
}

const depthOf = ({ replica: { prediction } }) => prediction.state.tick - prediction.confirmed.tick;

/** Milliseconds from a key to the robot's moving on its own screen. */
function responseMs(network, me) {
  const [from, xNow] = [network.now, () => bodyOf(me.replica.prediction.state, 0).position.x];
  const x = xNow();
  me.play = () => inputFrom({ move: vec(1, 0) }, 0);
  return network.run(10_000, () => xNow() > x + 0.001).now - from;
}

describe.each([2, 9, 20, 60])('with a restless partner, a page whose steps take %d ms', (stepMs) => {
  test.each([1, 0.2])('stays responsive, in step and in control, in a room at %d of full speed', (pace) => {
    const { network, me } = playBesideRestless(stepMs, { pace });
    let behind = 0;
    network.run(5000, () => {
      behind = Math.max(behind, network.authority.state.tick - me.replica.prediction.state.tick);
    });
    expect(me.processor.longestMs).toBeLessThanOrEqual(60);
    expect(me.processor.spentMs / 5000).toBeLessThan(0.65);
    expect(behind).toBeLessThan(45);
    const { confirmed } = me.replica.prediction;
    expect(hashState(confirmed)).toBe(hashState(network.truth.get(confirmed.tick)));
    expect(responseMs(network, me)).toBeLessThan(1000);
    if (stepMs * pace < 10) expect(me.connection.health().repairs).toBe(0);
  });
});

test('a page predicts as far as its link needs while it can, then less, then nothing, and as before afterwards', () => {
  const { network, me } = playBesideRestless(0, { link: 250 });
  const depthAt = (stepMs) => {
    me.processor.stepMs = stepMs;
    let most = 0;
    network.run(2000).run(500, () => {
      most = Math.max(most, depthOf(me));
    });
    return most;
  };
  const full = depthAt(0);
  expect(full).toBeGreaterThan(15);
  expect(depthAt(1)).toBeGreaterThanOrEqual(full);
  expect([3, 15].map(depthAt)).toEqual([7, 0]);
  expect(depthAt(0.2)).toBeGreaterThanOrEqual(full);
  expect(responseMs(network, me)).toBeLessThan(25);
});

test('a room that was in slow motion has its usual lead back within seconds', () => {
  const { network, me } = playBesideRestless(20, { pace: 0.2 });
  network.run(20_000);
  [me.processor.stepMs, network.pace] = [0.2, 1];
  expect(network.run(12_000).authority.state.tick).toBeGreaterThan(me.replica.prediction.state.tick - 8);
  expect(me.replica.prediction.state.tick).toBeGreaterThan(network.authority.state.tick);
});

test('a pause in the middle of one step costs no prediction, and no time', () => {
  let now = 0;
  const budget = new Budget(() => now);
  const stepper = budget.charging((ms) => {
    now += ms;
  });
  for (const ms of [...Array(20).fill(0.2), 5000]) stepper(ms);
  expect([budget.depth, budget.allows(0)]).toEqual([MAX_AHEAD, true]);
});

test('every shot is fired and told once, however the depth of prediction changes', () => {
  const { network, me } = playBesideRestless(0, { link: 250 });
  let [inputs, shots] = [0, 0];
  me.play = () => inputFrom({ aim: vec(0, 1), pressed: ++inputs % 45 === 0 && ++shots ? ['fireA'] : [] }, 0);
  for (let turn = 0; turn < 40; turn++) {
    me.processor.stepMs = [0.2, 5][turn % 2];
    network.run(230);
  }
  me.play = () => IDLE;
  network.run(1500);
  expect(shots).toBeGreaterThan(8);
  expect(me.events.filter(({ type }) => type === 'shot')).toHaveLength(shots);
});

test('a page catches up on a stall a little at a time', () => {
  const { network, me } = playBesideRestless(5);
  me.down.stalledUntil = network.now + 900;
  network.run(2500);
  expect(me.processor.longestMs).toBeLessThanOrEqual(60);
  expect(network.authority.state.tick - me.replica.prediction.confirmed.tick).toBeLessThan(12);
});

test.each([5, 20, 60])('a spectator whose steps take %d ms stays responsive, and near the present', (stepMs) => {
  const network = new Network(level);
  network.join(100, restless);
  const { spectator, processor, down } = network.spectate(100, { stepMs });
  network.run(2000);
  Object.assign(processor, { spentMs: 0, longestMs: 0 });
  down.stalledUntil = network.now + 900;
  network.run(10_000);
  expect(processor.longestMs).toBeLessThanOrEqual(60);
  expect(processor.spentMs / 10_000).toBeLessThan(0.65);
  expect(network.authority.state.tick - spectator.momentAt().before.tick).toBeLessThan(120);
});
