import { TICK_RATE } from '@throughline/sim';
import { expect, test } from 'vitest';
import { figureOf, MEASURES, meetsPar } from './measures.ts';

test('a time reads as par or better exactly when it earns the star', () => {
  const [[time], par] = [MEASURES, { ticks: 60 * TICK_RATE }];
  for (let ticks = par.ticks - 12; ticks <= par.ticks + 12; ticks++)
    expect(figureOf(time, { ticks }) <= figureOf(time, par), `${ticks}`).toBe(meetsPar(time, { ticks }, par));
});
