import {
  bodyOf,
  distance,
  hashState,
  IDLE,
  inputFrom,
  loadLevel,
  sceneAt,
  sceneOf,
  startState,
  step,
  vec,
} from '@throughline/sim';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Corrections } from './corrections.ts';
import { Network } from './testing/network.ts';

const rows = ['#'.repeat(42), ...Array(6).fill(`#${'.'.repeat(40)}#`), '#'.repeat(42)];
const levelWith = (...xs) => loadLevel({ format: 1, rows, elements: xs.map((x) => ({ type: 'spawn', at: [x, 1.6] })) });
const level = levelWith(5, 30);
const pace = (state) => inputFrom({ move: vec(state.tick % 60 < 30 ? 1 : -1, 0) }, 0);

function expectInStep({ truth, authority }, { replica }) {
  const { confirmed, state } = replica.prediction;
  expect(hashState(confirmed)).toBe(hashState(truth.get(confirmed.tick)));
  expect(state.tick).toBeGreaterThan(authority.state.tick);
}

/** How many inputs were waiting on the server, on average and to the nearest whole, before each turn of the next `ms`. */
function queueDepths(network, { connection }, ms) {
  const depths = new Map();
  network.run(ms, () => {
    if (!depths.has(network.ticks)) depths.set(network.ticks, []);
    depths.get(network.ticks).push(connection.health().queued);
  });
  return [...depths.values()]
    .slice(1, -1)
    .map((turn) => Math.round(turn.reduce((sum, depth) => sum + depth) / turn.length));
}

describe('the queue of inputs stays at 1 to 3', () => {
  test.each([0.99, 1, 1.01])('with a clock that runs at %d', (rate) => {
    const network = new Network(level);
    const me = network.join(100, pace, { rate });
    const depths = queueDepths(network.run(5000), me, 20_000);
    expect(Math.min(...depths)).toBeGreaterThanOrEqual(1);
    expect(Math.max(...depths)).toBeLessThanOrEqual(3);
  });

  test('again soon after a stall, with no more delay than before', () => {
    const network = new Network(level);
    const me = network.join(100, pace);
    network.run(5000);
    me.up.stalledUntil = network.now + 300;
    me.down.stalledUntil = network.now + 300;
    expect(Math.max(...queueDepths(network.run(500), me, 3000))).toBeLessThanOrEqual(3);
  });

  test('and on jitter it grows just enough for inputs to be in time', () => {
    const network = new Network(level);
    const me = network.join('rough', pace);
    const depths = queueDepths(network.run(3000), me, 30_000);
    const { inputs, lateInputs } = me.connection.health();
    expect(depths.reduce((sum, depth) => sum + depth) / depths.length).toBeLessThanOrEqual(3);
    expect(lateInputs / inputs).toBeLessThan(0.02);
  });
});

describe('a tab that is away for two minutes stops its robot, and is back in step within a second', () => {
  test.each([
    ['frozen', (player, until) => Object.assign(player, { frozenUntil: until })],
    ['woken once a second', (player) => Object.assign(player, { wakeMs: 1000, play: () => IDLE })],
  ])('when it is %s', (_, hide) => {
    const network = new Network(level);
    const me = network.join(100, () => inputFrom({ move: vec(1, 0) }, 0));
    network.run(1000);
    const [sent, until] = [me.down.bytes, network.now + 120_000];
    hide(me, until);
    network.run(120_000);
    expect(bodyOf(network.authority.state, 0).position.x).toBeLessThan(15);
    if (me.frozenUntil) expect(me.down.bytes - sent).toBeLessThan(3000);

    Object.assign(me, { wakeMs: 4, play: pace });
    expectInStep(network.run(1000), me);
    const { lateInputs } = me.connection.health();
    expect(Math.max(...queueDepths(network, me, 2000))).toBeLessThanOrEqual(3);
    expect(me.connection.health().lateInputs).toBe(lateInputs);
  });
});

test('a slow reader is sent nothing while it is behind, and one state afterwards', () => {
  const network = new Network(level);
  let isBehind = false;
  const me = network.join(100, pace, { isCongested: () => isBehind });
  const partner = network.join(100, pace);
  network.run(1000);
  isBehind = true;
  const { messages } = me.down;
  expectInStep(network.run(10_000), partner);
  expect(me.down.messages).toBe(messages);
  isBehind = false;
  expectInStep(network.run(1000), me);
  expect(me.connection.health().repairs).toBeLessThanOrEqual(2);
});

test('a seat that is connected again has the same robot, which stood still meanwhile', () => {
  const network = new Network(level);
  const first = network.join(100, () => inputFrom({ move: vec(1, 0) }, 0));
  network.run(1000);
  first.connection.close();
  const { x } = bodyOf(network.run(500).authority.state, 0).position;
  const second = network.run(3000).join(100, undefined, { seat: 0 });
  expectInStep(network.run(1000), second);
  expect(x).toBeGreaterThan(8);
  expect(second.replica.prediction.state.bodies.map(({ position }) => position.x)).toEqual([x]);
});

test('a portal that the server refused goes away, and its shot is told once', () => {
  // There is room for one portal on the panel, and the partner on the quicker link gets there first.
  const narrow = rows.map((row, index) => (index === 0 ? `${'X'.repeat(19)}##${'X'.repeat(21)}` : row));
  const network = new Network(
    loadLevel({ format: 1, rows: narrow, elements: [18, 22].map((x) => ({ type: 'spawn', at: [x, 1.6] })) }),
  );
  const shootAt = (tick, x) => (state) =>
    inputFrom({ aim: vec(x, 5.4), pressed: state.tick === tick ? ['fireA'] : [] }, 0);
  const me = network.join(250, shootAt(122, 2));
  network.join(20, shootAt(120, -2));
  let wasSeen = false;
  network.run(4000, () => {
    wasSeen ||= Boolean(me.replica.prediction?.state.robots[0].portals[0]);
  });
  expect([wasSeen, me.replica.prediction.state.robots[0].portals[0]]).toEqual([true, null]);
  expect(me.events.filter(({ type, body }) => type === 'shot' && body === 0)).toHaveLength(1);
});

describe('at 250 ms, a partner who keeps turning', () => {
  function watchPartner(partnerAt) {
    const network = new Network(levelWith(5, partnerAt));
    const me = network.join(250);
    network.join(250, (state) => inputFrom({ move: vec(state.tick % 40 < 20 ? 1 : -1, 0) }, 0));
    network.run(2000);
    const [drawn, predicted] = [[], []];
    network.run(4000, () => {
      drawn.push(sceneAt(me.replica.moment(network.now)).bodies[1].position.x);
      predicted.push(bodyOf(me.replica.prediction.state, 1).position.x);
    });
    const real = [...network.truth.values()].slice(-260).map((state) => bodyOf(state, 1).position.x);
    const overshoot = (xs) => Math.max(Math.max(...xs) - Math.max(...real), Math.min(...real) - Math.min(...xs));
    return { drawn, predicted, overshoot };
  }

  test('is drawn smoothly, and only where they have really been, when far away', () => {
    const { drawn, predicted, overshoot } = watchPartner(30);
    expect(overshoot(predicted)).toBeGreaterThan(1);
    expect(overshoot(drawn)).toBeLessThan(0.01);
    expect(Math.max(...drawn.slice(1).map((x, index) => Math.abs(x - drawn[index])))).toBeLessThan(0.03);
  });
});

test('a correction fades through a portal, turned as the body is', () => {
  const pair = { type: 'pair', a: { at: [10, 1], facing: 90 }, b: { at: [1, 4], facing: 0 } };
  const withPair = loadLevel({ format: 1, rows, elements: [{ type: 'spawn', at: [5, 1.6] }, pair] });
  const scene = sceneOf(withPair, startState(withPair, [0]));
  const at = (x, y, crossings) => ({
    ...scene,
    bodies: [{ ...scene.bodies[0], position: vec(x, y), crossings, lastPortal: crossings ? 10 : null }],
  });
  const corrections = new Corrections();
  // It was about to be drawn 0.2 m short of the floor's portal, and is really 0.3 m out of the wall's.
  expect(corrections.note(at(10, 1.2, 0), at(1.3, 4, 1), 0)).toEqual([0]);
  const drawnAt = (now) => corrections.soften(at(1.3, 4, 1), now).bodies[0].position;
  expect(distance(drawnAt(0), vec(0.8, 4))).toBeLessThan(1e-9);
  expect(distance(drawnAt(100), vec(1.3, 4))).toBeLessThan(0.05);
});

test('garbage and truncated messages, both ways, crash nothing and are got over', () => {
  const damage = fc.oneof(
    fc.uint8Array({ maxLength: 60 }).map((junk) => () => junk),
    fc.nat(2000).map((length) => (bytes) => bytes.slice(0, length % bytes.length)),
    fc.tuple(fc.nat(2000), fc.nat(255)).map(
      ([at, value]) =>
        (bytes) =>
          bytes.length > 200 ? bytes.slice(1) : bytes.with(at % bytes.length, value),
    ),
  );
  fc.assert(
    fc.property(
      fc.array(damage, { minLength: 1, maxLength: 8 }),
      fc.constantFrom('up', 'down'),
      fc.constantFrom(0, 500),
      (damages, way, after) => {
        const network = new Network(level);
        const [me, partner] = [network.join(60, pace), network.join(60, pace)];
        const left = [...damages];
        network.run(after);
        me[way].tamper = (bytes) => left.shift()?.(bytes) ?? bytes;
        network.run(
          12_000,
          () =>
            network.now > after + 1500 &&
            left.length === 0 &&
            me.replica.prediction?.state.tick > network.authority.state.tick,
        );
        network.run(1500);
        expectInStep(network, me);
        expect(partner.connection.health().repairs).toBe(0);
      },
    ),
    { numRuns: fc.readConfigureGlobal().numRuns / 2 },
  );
});

test('a slow machine steps again once for a whole backlog, not once for each message', () => {
  const network = new Network(level);
  let steps = 0;
  const stepper = (...given) => {
    steps++;
    return step(...given);
  };
  const slow = network.join(250, pace, { wakeMs: 200, stepper });
  network.join(250, (state) => inputFrom({ move: vec((state.tick % 7) / 7, 0) }, 0));
  network.run(3000);
  expect(slow.replica.stats(0).resyncs).toBe(0);
  // Each tick is predicted, confirmed and predicted again. Message by message, it would take eight steps.
  expect(steps / network.ticks).toBeLessThan(4);
  expect(slow.replica.prediction.confirmed.tick).toBeGreaterThan(network.ticks - 30);
});
