import { expect, test } from 'vitest';
import { fireAt, pause, vec, walkTo } from '../../script.ts';
import { expectSolved } from '../../testing/soundness.ts';
import { jackpot } from './jackpot.ts';

test('balls that are sent into the fizzler too soon all come back', () => {
  const [sender, catcher] = jackpot.solution;
  const haste = [walkTo(6.5), fireAt('b', vec(13, 23)), walkTo(5), fireAt('a', vec(3, 9)), pause(240)];
  const { events } = expectSolved({ ...jackpot, solution: [[...haste, ...sender], catcher] });
  expect(events.filter(({ to }) => to === 'fizzler').length).toBeGreaterThanOrEqual(5);
});
