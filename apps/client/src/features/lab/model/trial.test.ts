import fc from 'fast-check';
import { expect, test } from 'vitest';
import { departureIn, rowsOf, verdictOn } from './comparison.ts';
import { START } from './form.ts';
import { predict } from './prediction.ts';
import { buildTestLevel } from './test-level.ts';
import { runTrial } from './trial.ts';

const FALL = ['fallTime', 'entryVelocity', 'exitVelocity', 'entryEnergy', 'exitEnergy'];
const ALL = [...FALL, 'apex', 'range', 'flightTime'];

function predictionFor({ hasDrag = false, ...values }) {
  const texts = Object.entries(values).map(([field, value]) => [field, String(value)]);
  return predict({ ...START, ...Object.fromEntries(texts), hasDrag });
}

/** The trial, or the sentence that refuses it. */
function run(values) {
  const { experiment } = predictionFor(values);
  const testLevel = buildTestLevel(experiment);
  if (typeof testLevel === 'string') return testLevel;
  const ticks = runTrial(experiment, testLevel);
  for (;;) {
    const { done, value } = ticks.next();
    if (done) return value;
  }
}

function worstError(measured, expected) {
  return Math.max(
    ...Object.entries(measured).map(([key, value]) => Math.abs(value - expected[key]) / (Math.abs(expected[key]) || 1)),
  );
}

/** Spread evenly over the logarithm, with both ends likely. */
const span = (min, max) => fc.integer({ min: 0, max: 1000 }).map((step) => min * (max / min) ** (step / 1000));
const USUAL = {
  velocity: fc.oneof(fc.constant(0), fc.integer({ min: -50, max: 50 })),
  height: span(0.1, 1000),
  gravity: span(1, 20),
  efficiency: fc.integer({ min: 0, max: 200 }),
  mass: span(0.1, 500),
  angle: fc.constantFrom(0, 45, 90),
  exitHeight: fc.oneof(fc.constant(0), span(0.1, 100)),
};

test('over the usual range the fall is always measured, all that is measured agrees, and any gap is explained', () => {
  fc.assert(
    fc.property(fc.record(USUAL), (values) => {
      const { measured, experiment, shortfall, states } = run(values);
      expect(Object.keys(measured)).toEqual(shortfall === null ? ALL : expect.arrayContaining(FALL));
      expect(worstError(measured, experiment.expected)).toBeLessThan(1e-9);
      expect(states.flatMap(({ events }) => events).filter(({ type }) => type === 'escape')).toEqual([]);
    }),
  );
});

test('an upward exit at the landing level always has its whole arc measured, unless it keeps almost no speed', () => {
  const upward = { angle: fc.constantFrom(45, 90), exitHeight: fc.constant(0), efficiency: span(3, 200) };
  fc.assert(
    fc.property(fc.record({ ...USUAL, ...upward }), (values) => {
      expect(run({ ...values, efficiency: Math.min(200, values.efficiency) }).shortfall).toBeNull();
    }),
  );
});

test('at any pace the whole arc is measured, and agrees', () => {
  const paced = {
    pace: span(0.25, 4),
    angle: fc.constantFrom(45, 90),
    exitHeight: fc.constant(0),
    efficiency: span(30, 199),
  };
  fc.assert(
    fc.property(fc.record({ ...USUAL, ...paced }), (values) => {
      const { measured, experiment } = run(values);
      expect(Object.keys(measured)).toEqual(ALL);
      expect(worstError(measured, experiment.expected)).toBeLessThan(1e-9);
    }),
    { numRuns: Number(process.env.RUNS) / 4 },
  );
});

test('an entry that rises or sinks is simulated on a platform, and agrees', () => {
  const moving = {
    portalVelocity: fc.oneof(
      span(2, 30),
      span(2, 30).map((speed) => -speed),
    ),
    pace: fc.constantFrom(1, 0.5, 2),
    height: span(1, 50),
    velocity: fc.integer({ min: -10, max: 10 }),
    gravity: span(5, 20),
    efficiency: span(30, 100),
  };
  fc.assert(
    fc.property(fc.record(moving), (values) => {
      const trial = run(values);
      fc.pre(!String(trial).includes('slower than any platform'));
      expect(Object.keys(trial.measured)).toEqual(ALL);
      expect(worstError(trial.measured, trial.experiment.expected)).toBeLessThan(1e-9);
    }),
    { numRuns: Number(process.env.RUNS) / 4 },
  );
});

test('an entry can overtake a cube on its way up', () => {
  const { measured } = run({ height: 2, velocity: -10, portalVelocity: 15 });
  expect(measured.entryVelocity).toBeCloseTo(Math.sqrt(5 ** 2 + 2 * 9.81 * 2) - 15, 9);
});

test('with drag, half the pace takes the same path in twice the time', () => {
  const air = { hasDrag: true, linearDrag: 5, exitHeight: 10 };
  const [plain, { apex, range, flightTime }] = [run(air).measured, run({ ...air, pace: 0.5 }).measured];
  expect(worstError({ apex, range, flightTime: flightTime / 2 }, plain)).toBeLessThan(0.002);
});

test('a drop that fits a room runs at full size, in the game’s own ticks', () => {
  expect(run({ height: 12 }).testLevel).toMatchObject({ metres: 1, seconds: 1 });
});

test.each([
  [{ angle: 30 }, 'multiples of 45°', FALL],
  [{ angle: 0 }, 'no arc', FALL],
  [{ efficiency: 0 }, 'too slowly', FALL],
  [{ angle: 90, exitHeight: 10 }, 'falls back into the exit', [...FALL, 'apex']],
  [{ height: 0.1, exitHeight: 100, angle: 0 }, 'rim or ledge', [...FALL, 'apex']],
  [{ height: 0, exitHeight: 10 }, 'brings it to rest', []],
  [{ hasDrag: true, mass: 10, portalVelocity: -20 }, 'catching up', []],
  [{ hasDrag: true, mass: 0.1, height: 200 }, 'too few', FALL],
])('with %o it says what it could not measure', (values, words, figures) => {
  const trial = run(values);
  expect(verdictOn(trial)).toContain(words);
  expect(Object.keys(trial.measured)).toEqual(figures);
});

test.each([
  [{ height: 0 }, 'nothing to simulate'],
  [{ portalVelocity: 0.01 }, 'slower than any platform'],
  [{ mass: 1e9 }, 'beyond what a level can hold'],
  [{ hasDrag: true, mass: 0.1, quadraticDrag: 100, height: 1000 }, 'faster than the simulation can follow'],
])('%o is not simulated, and it says why', (values, words) => {
  expect(run(values)).toContain(words);
});

test('no values, however wild, give NaN or Infinity, or a wrong measurement', () => {
  const wild = fc.constantFrom(0, 1e-300, 1e-9, 0.3, 7, 1e5, 1e12);
  const values = { ...USUAL, velocity: wild, height: wild, gravity: wild, mass: wild, exitHeight: wild };
  fc.assert(
    fc.property(fc.record(values), (values) => {
      const prediction = predictionFor(values);
      const outcome = prediction.experiment && run(values);
      const trial = typeof outcome === 'string' ? null : outcome;
      const rows = rowsOf(prediction, trial);
      expect(JSON.stringify([rows, prediction.problems, trial && verdictOn(trial)])).not.toMatch(/NaN|Infinity/);
      expect(rows.filter(({ differs }) => differs)).toEqual([]);
    }),
  );
});

/** Midpoint steps in metres and seconds, far shorter than the simulation's, until the body is down at y = 0. */
function integrate({ gravity, mass, linearDrag, quadraticDrag }, start, dt) {
  const slope = ([, , vx, vy]) => {
    const rate = (linearDrag + quadraticDrag * Math.hypot(vx, vy)) / mass;
    return [vx, vy, -rate * vx, -gravity - rate * vy];
  };
  const ahead = (state, rates, by) => state.map((value, index) => value + rates[index] * by);
  for (let [state, time, top] = [start, 0, start[1]]; ; time += dt) {
    const rates = slope(ahead(state, slope(state), dt / 2));
    const next = ahead(state, rates, dt);
    if (next[1] < 0) {
      const rest = -state[1] / rates[1];
      const [x, , vx, vy] = ahead(state, rates, rest);
      return { time: time + rest, x, top, speed: Math.hypot(vx, vy) };
    }
    [state, top] = [next, Math.max(top, next[1])];
  }
}

test.each([
  [{}, 0.002],
  [{ height: 1000, velocity: -50, efficiency: 200 }, 0.02],
  [{ height: 0.5, linearDrag: 30, quadraticDrag: 0 }, 0.002],
  [{ mass: 1, gravity: 1.62, linearDrag: 0.1, exitHeight: 0 }, 0.02],
  [{ mass: 1, height: 100 }, 0.02],
])('with drag and %o, the scale model is within %d of a fine full-size integration', (change, tolerance) => {
  const air = { linearDrag: 0, quadraticDrag: 0.4 };
  const values = { velocity: 0, height: 50, gravity: 9.81, efficiency: 100, mass: 70, ...air, ...change };
  const { measured } = run({ ...values, hasDrag: true });
  const fall = integrate(values, [0, values.height, 0, -values.velocity], 1e-3);
  const part = fall.speed * (values.efficiency / 100) * Math.SQRT1_2;
  const flight = integrate(values, [0, 0, part, part], 1e-4);
  const expected = {
    fallTime: fall.time,
    entryVelocity: fall.speed,
    apex: flight.top,
    range: flight.x,
    flightTime: flight.time,
  };
  const got = Object.fromEntries(Object.keys(expected).map((figure) => [figure, measured[figure]]));
  expect(worstError(got, expected)).toBeLessThan(tolerance);
});

test.each([50, 1000])('from %d m, the model stops holding when the exact fall with drag is 1% slower', (height) => {
  const terminal = Math.sqrt((70 * 9.81) / 0.4);
  const { time } = departureIn(run({ hasDrag: true, height }));
  const lost = 9.81 * time - terminal * Math.tanh((9.81 * time) / terminal);
  expect(Math.abs(lost / (9.81 * time) - 0.01)).toBeLessThan(0.002);
  expect(verdictOn(run({ hasDrag: true, height: 0.5 }))).toContain('holds here');
});
