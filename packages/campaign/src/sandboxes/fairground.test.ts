import { gunOf, tweaked } from '@throughline/sim';
import { expect, test } from 'vitest';
import { Bench, RIGHT } from '../../../sim/src/testing/bench.ts';
import fairground from './fairground.json' with { type: 'json' };

test('at the fairground, one ball in a loop wins the prize, and the prize leads backstage', () => {
  const { rows, elements } = fairground;
  const bench = new Bench(rows, [
    { type: 'spawn', at: [14.5, 3.6] },
    ...elements.filter(({ type }) => type !== 'spawn'),
  ]);
  const walkTo = (x) => bench.until(({ robot }) => robot.position.x > x, RIGHT).run(20);
  const order = (command) => bench.run(1, { order: command });
  order({ type: 'spawn', thing: 'cube', at: [11.5, 3.5] });
  bench.run(30).shoot('fireA', 21, 3);
  expect(bench.eventsOf('shot')).toMatchObject([{ to: { y: 3 }, refused: 'surface' }]);
  // Stepping off leaves only the cube's plate pressed.
  walkTo(16).shoot('fireB', 20.2, 15).shoot('fireA', 21, 3);
  order({ type: 'spawn', thing: 'ball', at: [21, 5] });
  bench.until(() => bench.isOn('score')).run(1, { pressed: ['close'] });
  walkTo(31);
  expect(gunOf(tweaked(bench.level, bench.state.tweaks), 0).widths).toEqual([2, 1]);
  bench.shoot('fireB', 30, 9).shoot('fireA', 34.5, 3);
  bench.until(({ robot }) => robot.scale < 1, RIGHT).run(1, { pressed: ['close'] });
  bench.until(() => bench.isOn('backstage'), RIGHT);
});
