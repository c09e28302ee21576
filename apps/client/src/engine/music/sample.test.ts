import { expect, test } from 'vitest';
import * as instruments from './instruments.ts';
import { SAMPLE_RATE, sampleOf } from './sample.ts';

test.each(Object.entries(instruments))(
  'a note of %s starts and ends in silence, and is far from full scale',
  (_, one) => {
    const samples = sampleOf({ ...one, length: Math.min(1, one.length) }, 440);
    const peak = samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
    expect(peak).toBeGreaterThan(0.1);
    expect(peak).toBeLessThan(0.8);
    expect(Math.abs(samples[0]) + Math.abs(samples.at(-1))).toBe(0);
  },
);

test('a note is in tune, with vibrato or without', () => {
  for (const vibrato of [0, 0.007]) {
    const samples = sampleOf({ partials: [[1, 1, 3]], attack: 0.01, length: 2, vibrato }, 440).subarray(0, SAMPLE_RATE);
    const cycles = samples.filter((sample, index) => sample > 0 && samples[index - 1] <= 0).length;
    expect(Math.abs(cycles - 440)).toBeLessThanOrEqual(1);
  }
});
