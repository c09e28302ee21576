import { expect, test } from 'vitest';
import { START } from './form.ts';
import { queryOf, readQuery } from './link.ts';
import { predict } from './prediction.ts';

test('every bad field gets its own message at once', () => {
  const { problems, figures, experiment } = predict({ ...START, height: '1,000', mass: '0', efficiency: '' });
  expect(problems).toEqual({
    height: 'Height is ambiguous: "1,000" could mean 1000 or 1; type one of those.',
    efficiency: 'Efficiency is empty; type a number.',
    mass: 'Mass must be above 0, but is 0.',
  });
  expect([figures, experiment]).toEqual([null, null]);
});

test('a bad field takes away only what depends on it', () => {
  expect(predict({ ...START, height: 'tall' }).heights.gap).toBeCloseTo(15, 12);
  expect(Object.keys(predict({ ...START, angle: '120' }).figures)).toHaveLength(5);
  expect(predict({ ...START, linearDrag: '-1' }).experiment).not.toBeNull();
  expect(predict({ ...START, linearDrag: '-1', hasDrag: true }).experiment).toBeNull();
});

test('a goal that cannot be met is explained at the goal, and leaves the drop alone', () => {
  const { problems, experiment } = predict({ ...START, angle: '90' });
  expect(problems).toEqual({ gap: expect.stringMatching(/^Exit angle must be under 90/) });
  expect(experiment).not.toBeNull();
});

test('a link gives back the form, whatever was typed', () => {
  const form = { ...START, gravity: '1,62', height: '1e+3', mass: 'a&b=c', hasDrag: true };
  expect(readQuery(queryOf(form))).toEqual({ form, warning: null });
  expect(readQuery('?height=20')).toEqual({ form: { ...START, height: '20' }, warning: null });
});

test('a link from before pace and moving portals opens whole', () => {
  const drop = 'velocity=0&height=20&gravity=9.81&efficiency=100&mass=70&angle=45&exitHeight=0';
  const link = `?v=1&drag=off&${drop}&linearDrag=0&quadraticDrag=0.4&exitSpeed=40&gap=30`;
  expect(readQuery(link)).toEqual({ form: { ...START, height: '20' }, warning: null });
});

test.each([
  [queryOf(START).replace('v=1', 'v=2'), 'newer version'],
  [queryOf(START).replace('drag=off', 'drag=%'), 'neither on nor off'],
  [queryOf(START).split('&exitSpeed')[0], 'lacks: speed to reach, gap to clear.'],
])('%s comes with a warning', (query, words) => {
  expect(readQuery(query)).toEqual({ form: START, warning: expect.stringContaining(words) });
});
