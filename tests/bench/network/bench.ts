import assert from 'node:assert';
import { bodyOf, direction, distance, inputFrom, isAsleep, loadLevel, sceneAt, vec } from '@throughline/sim';
import { Network } from '../../../packages/netcode/src/testing/network.ts';
import { RULE_COURSES, runCourse } from '../../../packages/netcode/src/testing/rule-courses.ts';
import { seeded } from '../../../packages/sim/src/testing/mayhem.ts';
import { schemaSyncBytes } from './schema-sync.ts';

/** Milliseconds of virtual time: for a link to settle, and for each measurement. */
const [SETTLE_MS, RUN_MS] = [3000, 60_000];

/** Bytes that Colyseus puts before each of our messages. */
const ENVELOPE = 2;

const WIDTH = 130;
const hall = (height, fill) => [
  ...Array(height).fill(`#${fill.repeat(WIDTH - 2)}#`),
  '#'.repeat(WIDTH),
  '#'.repeat(WIDTH),
];

/** A corridor for each robot, and above them a hall in which `cubes` bounce for ever. */
function levelOf(cubes) {
  const rows = ['#'.repeat(WIDTH), ...hall(8, '.'), ...hall(5, '.'), ...hall(5, '.')].map((row, index) =>
    index > 10 ? row.slice(0, 25) + '#'.repeat(WIDTH - 25) : row,
  );
  const bouncing = Array.from({ length: cubes }, (_, index) => ({
    type: 'cube',
    at: [3 + 2 * index, 19 + (index % 4)],
    velocity: [(index % 3) - 1.2, 0],
    spin: 50,
    restitution: 1,
    friction: 0,
  }));
  return loadLevel({
    format: 1,
    rows,
    elements: [{ type: 'spawn', at: [4, 2.6] }, { type: 'spawn', at: [20, 9.6] }, ...bouncing],
  });
}

/** Runs, stops, turns, jumps and shoots, and never holds the mouse still. */
export function activePlayer(seed) {
  const random = seeded(seed);
  let [move, angle] = [0, 0];
  return () => {
    if (random() < 1 / 25) move = Math.floor(3 * random()) - 1;
    angle += 0.02 + 0.05 * random();
    const pressed = ['jump', 'fireA', 'fireB'].filter(() => random() < 1 / 90);
    return inputFrom({ move: vec(move, 0), aim: direction(angle), held: pressed, pressed }, 0);
  };
}

function start(link, cubes = 4, seed = 1) {
  const network = new Network(levelOf(cubes), seed);
  const players = [0, 1].map((seat) => network.join(link, activePlayer(10 * seed + seat)));
  return { network: network.run(SETTLE_MS), players };
}

const percentile = (values, share) => values.toSorted((a, b) => a - b)[Math.floor(share * (values.length - 1))];
const sumOf = (values) => values.reduce((sum, value) => sum + value, 0);

function steadyCorrections(roundTrip) {
  const { network, players } = start(roundTrip);
  network.run(RUN_MS);
  assert(bodyOf(network.authority.state, 0).crossings > 3, 'the robot must use portals');
  return sumOf(players.map(({ replica }) => replica.stats(network.now).corrections));
}

function lateness(link) {
  const runs = [1, 2, 3].flatMap((seed) => {
    const { network, players } = start(link, 4, seed);
    const [before, waits] = [players.map(({ connection }) => connection.health()), []];
    network.run(
      RUN_MS,
      () => void (network.now % 2000 === 0 && waits.push(players[0].replica.stats(network.now).queueTicks)),
    );
    return players.map(({ connection }, seat) => {
      const { inputs, lateInputs } = connection.health();
      return {
        inputs: inputs - before[seat].inputs,
        late: lateInputs - before[seat].lateInputs,
        wait: sumOf(waits) / waits.length,
      };
    });
  });
  const total = (name) => sumOf(runs.map((run) => run[name]));
  // An input with no ticks to spare still waits half a tick, on average, for its turn.
  return {
    percent: (100 * total('late')) / total('inputs'),
    delayMs: ((total('wait') / runs.length + 0.5) * 1000) / 60,
  };
}

/** Metres from where the partner is drawn to the nearest place that they really were within a second of then. */
function partnerOvershoot() {
  const { network, players } = start(250);
  const drawn = [];
  network.run(RUN_MS, () => {
    if (network.now % 16 === 0)
      drawn.push([network.ticks, sceneAt(players[0].replica.moment(network.now)).bodies[1].position]);
  });
  network.run(1100);
  const gapOf = ([tick, at]) =>
    Math.min(
      ...Array.from({ length: 121 }, (_, step) =>
        distance(at, bodyOf(network.truth.get(tick - 60 + step), 1).position),
      ),
    );
  return percentile(drawn.map(gapOf), 0.99);
}

function traffic(bodies) {
  const { network, players } = start(100, bodies - 2);
  const [{ up, down }, from] = [players[0], network.ticks];
  const sent = () => [down, up].map(({ bytes, messages }) => bytes + ENVELOPE * messages);
  const before = sent();
  network.run(RUN_MS / 3);
  const [downBytes, upBytes] = sent().map((bytes, way) => bytes - before[way]);
  const states = [...network.truth.values()].slice(from);
  assert(
    states
      .at(-1)
      .bodies.slice(2)
      .every((body) => !isAsleep(body)),
    'the cubes must keep moving',
  );
  const kbps = (bytes) => (8 * bytes) / (RUN_MS / 3);
  return { down: kbps(downBytes), up: kbps(upBytes), schema: kbps(schemaSyncBytes(states)) };
}

/** Real milliseconds to take one message at 250 ms. With a partner's mouse always moving, each is a rollback. */
function rollbackMs() {
  const { network, players } = start(250);
  const [{ replica }, times] = [players[0], []];
  const take = replica.take.bind(replica);
  replica.take = (...given) => {
    const begun = performance.now();
    take(...given);
    times.push(performance.now() - begun);
  };
  network.run(RUN_MS);
  return percentile(times, 0.99);
}

export function benchNetwork() {
  const [rough, bad] = [lateness('rough'), lateness('bad')];
  const [few, some, many] = [6, 20, 60].map(traffic);
  return {
    steadyCorrections: sumOf([0, 100, 250].map(steadyCorrections)),
    ...Object.fromEntries(
      Object.entries(RULE_COURSES).map(([rule, course]) => [
        `${rule}Corrections`,
        runCourse(course, 250, RUN_MS).corrections,
      ]),
    ),
    jitterLateInputPercent: rough.percent,
    roughQueueDelayMs: rough.delayMs,
    badLateInputPercent: bad.percent,
    badQueueDelayMs: bad.delayMs,
    partnerOvershootM: partnerOvershoot(),
    downKbps: few.down,
    upKbps: few.up,
    downKbps60Bodies: many.down,
    upKbps60Bodies: many.up,
    schemaSyncKbps: some.schema,
    ratioToSchemaSync: some.down / some.schema,
    rollbackMs: rollbackMs(),
  };
}
