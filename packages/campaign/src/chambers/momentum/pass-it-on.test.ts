import { bodyOf } from '@throughline/sim';
import { expect, test } from 'vitest';
import { eventsOf, play } from '../../testing/play.ts';
import { passItOn } from './pass-it-on.ts';

test('the row of balls hands nine tenths of the striker’s speed to its partner', () => {
  const states = play(passItOn);
  const [{ exitSpeed }] = eventsOf(states, 'crossing');
  expect(Math.max(...states.map((state) => bodyOf(state, 1).velocity.x)) / exitSpeed).toBeGreaterThan(0.9);
});
