import { CHAMBERS } from '@throughline/campaign';
import { distance, sceneOf, wiringOf } from '@throughline/sim';
import { expect, test } from 'vitest';
import { Bench } from '../../../../../../../packages/sim/src/testing/bench.ts';
import { DRAWINGS } from '../../art/drawings.ts';
import { SpriteBatch } from '../../art/sprite-batch.ts';
import { boxAt, frameOf, sharedArea } from './badge-board.ts';
import { Circuit } from './circuit.ts';
import { isMet, waitersOf } from './conditions.ts';
import { footprintsOf } from './footprints.ts';
import { cellOf, groundAt, stepsOf } from './ground.ts';
import { layOutCircuit } from './layout.ts';
import { MARK_SIZE, ROW_HEIGHT } from './pips.ts';

const HALL = ['X'.repeat(24), ...Array(10).fill(`X${'.'.repeat(22)}X`), 'X'.repeat(24)];
const BUTTONS = ['a', 'b', 'c'].map((id, index) => ({ type: 'button', id, at: [3 + 2 * index, 2] }));
const gate = (type, id, inputs, more) => ({ type, id, at: [12, 6], inputs, ...more });
const DOOR = { type: 'door', at: [20, 9.5], inputs: ['out'] };
const benchOf = (...elements) => new Bench(HALL, [...BUTTONS, { type: 'spawn', at: [14, 1.6] }, ...elements]);

/** Sets the buttons to the bits of a number, and lets the gates settle. */
function press(bench, bits) {
  const statuses = bench.state.statuses.map((status, index) =>
    index < BUTTONS.length ? { ...status, on: Boolean((bits >> index) & 1) } : status,
  );
  bench.state = { ...bench.state, statuses };
  return bench.run(5);
}

const NAMES = new Map(Object.entries(DRAWINGS).map(([name, drawing]) => [drawing, name]));

function spritesOf(draw) {
  const batch = new SpriteBatch((drawing) => ({ name: NAMES.get(drawing), u: 0, v: 0, width: 1, height: 1 }));
  draw(batch);
  return batch.sprites;
}

/** The first row of pips, as the names of its sprites. */
function rowOf({ level, state }) {
  const context = { scene: sceneOf(level, state), signals: wiringOf(level, state.statuses).signals };
  return spritesOf((batch) => layOutCircuit(level, false).rows[0].row.draw(batch, context))
    .map(({ frame }) => frame.name)
    .filter((name) => !/^(glow|block|dot|line)$/.test(name))
    .map((name) => name.replace(/^(pip|mark|word|glyph)/, ''))
    .join(' ');
}

test.each([
  ['all', [gate('all', 'out', ['a', 'b'])], 'On Star And Off Heart'],
  ['any', [gate('any', 'out', ['a', 'b'])], 'On Star Or Off Heart'],
  ['exactly one', [gate('one', 'out', ['a', 'b'])], 'One On Star Off Heart'],
  ['neither', [gate('not', 'out', ['a', 'b'])], 'On Star Strike And Off Heart Strike'],
  ['not both', [gate('all', 'x', ['a', 'b']), gate('not', 'out', ['x'])], 'On Star Strike Or Off Heart Strike'],
  ['two inversions', [gate('not', 'x', ['a']), gate('not', 'out', ['x'])], 'On Star'],
  [
    'a mixture',
    [gate('any', 'x', ['b', 'c']), gate('all', 'out', ['a', 'x'])],
    'On Star And Open Off Heart Or Off Bolt Close',
  ],
  ['a latch', [gate('latch', 'out', ['a'], { resets: ['b'] })], 'On Star padlockShut Reset Off Heart'],
  ['a delay', [gate('delay', 'out', ['a'])], 'On Star hourglass'],
  [
    'two that must stay on for a time',
    [gate('all', 'x', ['a', 'b']), gate('delay', 'y', ['x']), gate('all', 'out', ['x', 'y'])],
    'On Star And Off Heart hourglass',
  ],
  ['a counter', [gate('counter', 'out', ['a'])], 'On Star 1 / 3'],
  ['a loop', [gate('any', 'out', ['a', 'out'])], 'On Star Or On Unseen'],
])('with the first button on, the pips for %s say so', (_, gates, pips) => {
  expect(rowOf(press(benchOf(DOOR, ...gates), 1))).toBe(pips);
});

test('a latch still shows that it holds once its switch is off', () => {
  const bench = benchOf(DOOR, gate('latch', 'out', ['a']));
  expect([0, 1, 0].map((bits) => rowOf(press(bench, bits)))).toEqual([
    'Off Star padlockOpen',
    'On Star padlockShut',
    'Off Star padlockShut',
  ]);
});

test('through any two gates, the pips are met exactly when the door has power', () => {
  const types = ['all', 'any', 'one', 'not', 'latch'];
  for (const [first, second] of types.flatMap((first) => types.map((second) => [first, second]))) {
    const bench = benchOf(DOOR, gate(first, 'x', ['a', 'b']), gate(second, 'out', ['x', 'c']));
    const [{ index, condition }] = waitersOf(bench.level);
    for (const bits of [0, 1, 3, 2, 6, 7, 5, 4, 0]) {
      const { signals, powered } = wiringOf(bench.level, press(bench, bits).state.statuses);
      expect(isMet(condition, signals), `${first}, ${second}, ${bits}`).toBe(powered[index]);
    }
  }
});

test('a tangle that doubles at each gate is one pip, and keeps its wires', () => {
  const layers = Array.from({ length: 30 }, (_, depth) =>
    ['p', 'q'].map((name) => gate('one', name + depth, depth === 0 ? ['a', 'b'] : [`p${depth - 1}`, `q${depth - 1}`])),
  );
  const bench = benchOf({ ...DOOR, inputs: ['p29'] }, ...layers.flat());
  expect(rowOf(bench)).toBe('Off Unseen');
  expect(layOutCircuit(bench.level, false).wires.map(({ source }) => source)).toEqual([0, 1]);
});

test('a hidden zone gives nothing away, and a counter that drives nothing shows its score', () => {
  const secret = benchOf(DOOR, { type: 'zone', id: 'out', at: [9, 3], hidden: true });
  expect(layOutCircuit(secret.level, false)).toEqual({ wires: [], marks: [], rows: [], tags: [] });
  expect(rowOf(benchOf(gate('counter', 'score', ['a'])))).toBe('Off Star 0 / 3');
});

test('wires skip the gates in play and join them in the editor, and a reset opposes', () => {
  const { level } = benchOf(DOOR, gate('latch', 'out', ['a'], { resets: ['b'] }));
  const [door, latch] = [4, 5];
  const endsOf = (showsCircuit) =>
    layOutCircuit(level, showsCircuit).wires.map(({ source, target, opposes }) => [source, target, opposes]);
  expect(endsOf(false)).toEqual([
    [0, door, false],
    [1, door, true],
  ]);
  expect(endsOf(true)).toEqual([
    [latch, door, false],
    [0, latch, false],
    [1, latch, true],
  ]);
});

test('a wire runs beside a portal wall, unless a bridge would hide it there', () => {
  const rows = HALL.map((row) => row.replaceAll('X', '#'));
  const skirts = (...more) => {
    const door = { ...DOOR, slides: 270, at: [20, 3.5], inputs: ['a'] };
    const { level } = new Bench(rows, [...BUTTONS, { type: 'spawn', at: [14, 3] }, door, ...more]);
    return layOutCircuit(level, false).wires[0].runs.some(({ from, to }) => from.y === 1.25 && to.x - from.x > 10);
  };
  expect([skirts(), skirts({ type: 'bridge', at: [23, 1.5], facing: 180 })]).toEqual([true, false]);
});

test("the chambers' wires keep to the walls", () => {
  const kinds = CHAMBERS.flatMap(({ level }) =>
    layOutCircuit(level, false).wires.flatMap(({ runs }) =>
      runs.flatMap(stepsOf).map((at) => groundAt(level.grid, at)),
    ),
  );
  expect(kinds.filter((kind) => kind === 'air').length / kinds.length).toBeLessThan(0.08);
});

test('in every chamber, the rows of pips are in frame, and cover no element, mark or other row', () => {
  /** Square metres: the clear corners of two sprites. */
  const GRAZE = 0.06;
  const faults = CHAMBERS.flatMap(({ id, level }) => {
    const layout = layOutCircuit(level, false);
    const rows = layout.rows.map(({ row, at }) => boxAt(at, { width: row.width, height: ROW_HEIGHT }));
    const marks = layout.marks.map(({ at }) => boxAt(at, { width: MARK_SIZE, height: MARK_SIZE }));
    const all = [...rows, ...marks, ...footprintsOf(level).map(({ box }) => box)];
    const isCut = (row) => sharedArea(row, row) - sharedArea(row, frameOf(level)) > GRAZE;
    return rows
      .filter((row) => isCut(row) || all.some((other) => other !== row && sharedArea(row, other) > GRAZE))
      .map(({ left, bottom }) => `${id} at ${left}, ${bottom}`);
  });
  expect(faults).toEqual([]);
});

test("a switch's mark makes way for the fizzler over it", () => {
  const zone = { type: 'zone', id: 'out', at: [9, 4], width: 2, height: 2 };
  const { level } = benchOf(DOOR, zone, { type: 'fizzler', at: [9, 5.6], length: 4, angle: 0 });
  expect(layOutCircuit(level, false).marks[0].at.y).toBeLessThan(5);
});

test('wires that help and oppose keep apart, and carry their marks once there are two switches', () => {
  const against = [gate('not', 'x', ['a']), { ...DOOR, at: [17, 9.5], inputs: ['x'] }];
  const { wires, tags } = layOutCircuit(benchOf({ ...DOOR, inputs: ['a'] }, ...against).level, false);
  const [helping, opposing] = wires.map(({ runs }) => new Set(runs.flatMap(stepsOf).map(cellOf)));
  expect([...helping].filter((cell) => opposing.has(cell)).length).toBeLessThan(3);
  expect(tags).toEqual([]);
  const two = layOutCircuit(benchOf({ ...DOOR, inputs: ['a', 'b'] }).level, false);
  expect(new Set(two.tags.map(({ mark }) => mark))).toEqual(new Set([0, 1]));
});

test('a wire lights from its switch onward, or at once with reduced motion', () => {
  const litShares = (reducedMotion) => {
    const [bench, circuit] = [benchOf({ ...DOOR, inputs: ['a'] }), new Circuit()];
    const whole = layOutCircuit(bench.level, false).wires[0].runs.reduce(
      (sum, run) => sum + distance(run.from, run.to),
      0,
    );
    return [0, 0.15, 0.4].map((now) => {
      const { level, state } = press(bench, Number(now > 0));
      const input = { level, scene: sceneOf(level, state), settings: { reducedMotion } };
      const lit = spritesOf((batch) => circuit.drawWires(batch, input, now)).filter(
        ({ frame }) => frame.name === 'wireOn',
      );
      return Number((lit.reduce((sum, { place }) => sum + Math.hypot(place.a, place.b), 0) / whole).toFixed(2));
    });
  };
  expect(litShares(false)).toEqual([0, 0.5, 1]);
  expect(litShares(true)).toEqual([0, 1, 1]);
});

test('lasers side by side that wait for the same thing share one row', () => {
  const laser = (x, id) => ({ type: 'laser', at: [x, 1], facing: 90, inputs: [id] });
  const { level } = benchOf(laser(4, 'a'), laser(6, 'a'), laser(8, 'a'), laser(10, 'b'), laser(20, 'a'));
  // The floor has no room under them, so each row is beside its laser.
  expect(layOutCircuit(level, false).rows.map(({ at }) => Math.round(at.x))).toEqual([7, 11, 21]);
});
