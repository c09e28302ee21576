import { SHOWCASE } from '@throughline/campaign';
import { expect, test, vi } from 'vitest';
import { Demo } from './demo.ts';

// Steps take no time here, however busy the machine is.
vi.spyOn(performance, 'now').mockReturnValue(0);

test('the demo solves the showcase again and again', () => {
  const demo = new Demo(SHOWCASE);
  for (let now = 0; now < 45_000; now += 50) demo.update(now);
  expect(demo.takeEvents().filter(({ type }) => type === 'solved')).toHaveLength(2);
  expect(demo.moment().level).toBe(SHOWCASE.level);
});
