import { expect, test } from 'vitest';
import { formatClock, formatResult, timeOfDay } from './time.ts';

test.each([
  [0, '0:00', '0:00.00', '0:00.0'],
  [1150, '0:01', '0:01.15', '0:01.2'],
  [59_999, '0:59', '0:59.99', '1:00.0'],
  [60_001, '1:00', '1:00.00', '1:00.1'],
  [3_727_300, '1:02:07', '1:02:07.30', '62:07.3'],
])('%d ms is %s, %s with hundredths, and %s as a result', (ms, ...texts) => {
  expect([formatClock(ms), formatClock(ms, true), formatResult(ms)]).toEqual(texts);
});

test('a time of day has four figures, and is never rounded up', () => {
  expect([0, 6.5, 8.1, 17.999, 23.999].map(timeOfDay)).toEqual(['00:00', '06:30', '08:06', '17:59', '23:59']);
});
