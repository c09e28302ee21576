import { bodyOf, distance, hashState, inputFrom, loadLevel, sceneAt, vec } from '@throughline/sim';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Network } from './testing/network.ts';
import { readServerMessage, writeClientMessage, writeServerMessage } from './wire.ts';

/** Two sealed halls, so that neither robot can disturb the other. */
const hall = ['#............#', '#............#', '#............#', '#............#', '##############'];
const rows = ['##############', ...hall, '##############', ...hall];
const spawns = [7, 6].map((x, seat) => ({ type: 'spawn', at: [x, seat === 0 ? 1.6 : 7.6] }));
const level = loadLevel({ format: 1, rows, elements: spawns });

/** Plays each intent on its tick, counted from the first call, and goes on holding its keys. */
function script(intents) {
  let [tick, intent] = [0, {}];
  return () => {
    intent = intents[tick++] ?? { ...intent, pressed: [] };
    return inputFrom(intent, 0);
  };
}

const [LEFT, RIGHT] = [vec(-1, 0), vec(1, 0)];
const corridorRun = () =>
  script({
    0: { aim: LEFT, pressed: ['fireA'] },
    10: { aim: RIGHT, pressed: ['fireB'] },
    20: { move: RIGHT },
    130: { move: LEFT, pressed: ['jump'], held: ['jump'] },
    260: {},
  });
const fidget = (state) => inputFrom({ move: vec(state.tick % 40 < 20 ? -1 : 1, (state.tick % 7) / 7) }, 0);
const count = (events, type, body) => events.filter((event) => event.type === type && event.body === body).length;
const trueEvents = (network) => [...network.truth.values()].flatMap(({ events }) => events);

describe.each([
  { roundTrip: 0, wakeMs: 4 },
  { roundTrip: 150, wakeMs: 4 },
  { roundTrip: 150, wakeMs: 50 },
  { roundTrip: 250, wakeMs: 16 },
])('with $roundTrip ms of round trip, waking every $wakeMs ms', ({ roundTrip, wakeMs }) => {
  function play() {
    const network = new Network(level);
    const me = network.join(roundTrip, undefined, { wakeMs });
    network.join(roundTrip, fidget);
    network.run(1000);
    const [run, seen] = [corridorRun(), []];
    me.play = (state) => {
      seen.push(state);
      return run();
    };
    network.run(6000);
    return { network, me, seen: seen.filter(({ tick }) => network.truth.has(tick)) };
  }
  const { network, me, seen } = play();

  test('your robot shoots and moves on the tick that you press', () => {
    expect(seen[0].robots[0].portals[0]).toBeNull();
    expect(seen[1].robots[0].portals[0]).not.toBeNull();
    expect(bodyOf(seen[20], 0).velocity.x).toBe(0);
    expect(bodyOf(seen[21], 0).velocity.x).toBeGreaterThan(1);
  });

  test('it is exactly where the server later has it, on every tick, through portals too', () => {
    expect(bodyOf(seen.at(-1), 0).crossings).toBeGreaterThanOrEqual(2);
    for (const state of seen) {
      const [mine, truth] = [bodyOf(state, 0), bodyOf(network.truth.get(state.tick), 0)];
      expect([mine.position, mine.crossings], `tick ${state.tick}`).toEqual([truth.position, truth.crossings]);
    }
    expect(me.replica.stats(0).resyncs).toBe(0);
  });

  test('each event is told once, although a restless partner forces rollbacks', () => {
    for (const type of ['shot', 'crossing', 'jump']) {
      expect(count(me.events, type, 0), type).toBe(count(trueEvents(network), type, 0));
    }
  });

  test('the client runs no further ahead than the link needs', () => {
    const { state, confirmed } = me.replica.prediction;
    expect(state.tick - confirmed.tick).toBeLessThanOrEqual(((roundTrip + 2 * wakeMs) * 60) / 1000 + 6);
  });
});

test('a partner’s change of mind is eased in, not jumped to', () => {
  const network = new Network(level);
  const me = network.join(150);
  network.join(150, fidget);
  network.run(1000);
  const [drawn, predicted] = [[], []];
  network.run(3000, () => {
    drawn.push(sceneAt(me.replica.moment(network.now)).bodies[1].position);
    predicted.push(bodyOf(me.replica.prediction.state, 1).position);
  });
  const longestStep = (path) => Math.max(...path.slice(1).map((point, index) => distance(point, path[index])));
  expect(longestStep(predicted)).toBeGreaterThan(0.4);
  expect(longestStep(drawn)).toBeLessThan(0.15);
});

test('presses made during a stall all happen afterwards, each with its own aim', () => {
  const network = new Network(level);
  const me = network.join(100);
  network.run(1000);
  me.up.stalledUntil = network.now + 500;
  me.play = script({
    2: { aim: LEFT, pressed: ['fireA'] },
    4: { aim: RIGHT, pressed: ['fireB'] },
    6: { aim: vec(0, 1) },
  });
  network.run(1500);
  const shots = trueEvents(network).filter(({ type }) => type === 'shot');
  expect(shots.map(({ to }) => Math.round(to.x))).toEqual([1, 13]);
  expect(count(me.events, 'shot', 0)).toBe(2);
});

test('a robot whose player falls silent stops', () => {
  const network = new Network(level);
  const me = network.join(50);
  network.run(1000);
  me.play = script({ 0: { move: RIGHT } });
  network.run(200);
  me.up.stalledUntil = Infinity;
  network.run(1000);
  const { position, velocity } = bodyOf(network.authority.state, 0);
  expect(velocity.x).toBe(0);
  expect(position.x).toBeLessThan(12);
});

test.each([
  ['lost', () => null],
  ['cut short', (bytes) => bytes.slice(0, -1)],
  [
    'wrong',
    (bytes) => {
      const message = readServerMessage(bytes);
      const tickInputs = message.tickInputs.map((tick) => ({ ...tick, inputs: [inputFrom({ move: vec(0.5, 0) }, 0)] }));
      return writeServerMessage({ ...message, tickInputs });
    },
  ],
])('a client is repaired after a message that is %s', (_, spoil) => {
  const network = new Network(level);
  const me = network.join(100, fidget);
  network.run(1000);
  me.down.tamper = (bytes) => {
    me.down.tamper = (next) => next;
    return spoil(bytes);
  };
  network.run(1000);
  const { confirmed } = me.replica.prediction;
  expect(me.replica.stats(0)).toMatchObject({ resyncs: 1, desyncs: 1 });
  expect(confirmed.tick).toBeGreaterThan(110);
  expect(hashState(confirmed)).toBe(hashState(network.truth.get(confirmed.tick)));
});

test('players follow a join, a restart, a new level and a leave with no resync', () => {
  const network = new Network(level);
  const me = network.join(150, fidget);
  network.run(1000);
  const partner = network.join(80, fidget);
  network.run(1000).authority.command({ type: 'restart' });
  network.run(500).authority.load(loadLevel({ format: 1, name: 'Next', rows, elements: spawns.toReversed() }));
  network.run(500);
  expect(partner.replica.prediction.state.robots).toHaveLength(2);
  partner.connection.close();
  network.authority.command({ type: 'leave', seat: 1 });
  network.run(500);
  const { level: current, state } = me.replica.prediction;
  expect([current.file.name, state.robots.length]).toEqual(['Next', 1]);
  expect([me.replica.stats(0).resyncs, partner.replica.stats(0).resyncs]).toEqual([0, 0]);
  expect(me.events.filter(({ type }) => type === 'restart')).toHaveLength(1);
});

test('sending inputs faster than time gains no speed', () => {
  const distanceRun = (copies) => {
    const network = new Network(level);
    const { connection, up } = network.join(0);
    up.stalledUntil = Infinity;
    const inputs = Array(copies).fill(inputFrom({ move: RIGHT }, 0));
    for (let batch = 0; batch < 30; batch++) {
      connection.receive(writeClientMessage({ type: 'inputs', tick: 1 + batch * copies, inputs }));
    }
    return bodyOf(network.run(510).authority.state, 0).position.x - 7;
  };
  expect(distanceRun(1)).toBeGreaterThan(3);
  expect(distanceRun(50)).toBe(distanceRun(1));
});

test('bytes that are no message change nothing on the server', () => {
  const [network, quiet] = [new Network(level), new Network(level)];
  const { connection } = network.join(0);
  quiet.join(0);
  fc.assert(fc.property(fc.uint8Array({ maxLength: 40 }), (bytes) => connection.receive(bytes)));
  expect(network.run(200).authority.state).toEqual(quiet.run(200).authority.state);
});
