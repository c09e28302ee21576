import { describe, expect, test } from 'vitest';
import { json, printed, refusal } from '../support/throughline.ts';

describe.each([
  ['examples/drop-50m.json', ['--height', '50'], ['3.19275', '31.3209', '31.3209', '34335.0', '34335.0']],
  [
    'examples/dive-20m.json',
    ['--height', '20', '--velocity', '5', '--efficiency', '90'],
    ['1.57292', '20.4304', '18.3873', '14609.0', '11833.3'],
  ],
])('%s', (level, flags, figures) => {
  test('fling gives the worked figures, as a table and as JSON', async () => {
    expect((await printed('fling', ...flags)).match(/[\d.]+/g)).toEqual(figures);
    const result = await json('fling', ...flags);
    expect(Object.keys(result)).toEqual(['fallTime', 'entryVelocity', 'exitVelocity', 'entryEnergy', 'exitEnergy']);
    expect(Object.values(result).map((figure) => figure.toPrecision(6))).toEqual(figures);
  });

  test('simulate agrees with fling to one part in a million', async () => {
    const model = await json('fling', ...flags);
    const { events } = await json('simulate', level, '--seconds', '10');
    expect(events.map(({ type }) => type)).toEqual(['crossing']);
    expect(Math.abs(events[0].time / model.fallTime - 1)).toBeLessThan(1e-6);
    expect(Math.abs(events[0].entrySpeed / model.entryVelocity - 1)).toBeLessThan(1e-6);
    expect(Math.abs(events[0].exitSpeed / model.exitVelocity - 1)).toBeLessThan(1e-6);
  });
});

test('numbers are read as people type them, and JSON keeps every digit', async () => {
  const result = await json('fling', '--height', ' 50 ', '--gravity', '1,62', '--velocity', '-5', '--mass', '2');
  expect(result.fallTime).toBeCloseTo((Math.sqrt(25 + 2 * 1.62 * 50) + 5) / 1.62, 13);
  expect(result.exitEnergy).toBeCloseTo(25 + 2 * 1.62 * 50, 11);
});

test('an angle adds the arc', async () => {
  const result = await json('fling', '--height', '20', '--gravity', '10', '--angle', '30', '--exit-height', '15');
  expect(Object.keys(result).slice(5)).toEqual(['apex', 'range', 'flightTime']);
  expect(result.apex).toBeCloseTo(5, 12);
  expect(result.range).toBeCloseTo(30 * Math.sqrt(3), 12);
  expect(result.flightTime).toBeCloseTo(3, 12);
});

test('at half the pace, the same arc takes twice as long', async () => {
  const flags = ['--height', '20', '--gravity', '10', '--angle', '30', '--exit-height', '15'];
  const [plain, slow] = [await json('fling', ...flags), await json('fling', ...flags, '--pace', '0.5')];
  expect(slow).toEqual({ ...plain, exitVelocity: plain.exitVelocity / 2, flightTime: plain.flightTime * 2 });
});

test('a rising entry meets the body sooner, and adds its own speed', async () => {
  const result = await json('fling', '--height', '30', '--gravity', '10', '--portal-velocity', '5');
  expect(result).toMatchObject({ fallTime: 2, entryVelocity: 20, exitVelocity: 25 });
});

test('it finds the height for an exit speed, or for a gap', async () => {
  const result = await json('fling', '--exit-speed', '18', '--efficiency', '90', '--gravity', '10');
  expect(result.height).toBeCloseTo(20, 12);
  expect(result.exitVelocity).toBeCloseTo(18, 12);
  expect(await printed('fling', '--gap', '30', '--angle', '45')).toMatch(/^Height +15.0000 +m\n.*Range +30.0000 +m/s);
});

test.each([
  [[], 'give --height, or find one with --exit-speed or --gap.'],
  [['--height', '2', '--gap', '3'], '--height and --gap each decide the height; give only one.'],
  [['--gap', '3'], '--gap needs --angle'],
  [['--height', '2', '--exit-height', '3'], '--exit-height needs --angle'],
  [['--gap', '3', '--angle', '0'], '--exit-height must be above 0 for a level exit'],
  [['--exit-speed', '3', '--velocity', '5'], '--exit-speed must be at least 5.00000 m/s'],
  [['--height', 'tall'], '--height must be a plain number such as 9.81, but is "tall".'],
  [['--height', '1,000'], '--height is ambiguous: "1,000" could mean 1000 or 1; type one of those.'],
  [['--height', '-2'], '--height must be 0 or more, but is -2.'],
  [['--height', '2', '--efficiency', '250', '--json'], '--efficiency must be from 0 to 200, but is 250.'],
  [['--height', '2', '--pace', '8'], '--pace must be from 0.25 to 4, but is 8.'],
  [['--height', '2', '--gravity', '0'], '--gravity is too weak to bring the body down'],
])('fling %j is refused', async (flags, message) => {
  expect(await refusal(['fling', ...flags])).toContain(message);
});
