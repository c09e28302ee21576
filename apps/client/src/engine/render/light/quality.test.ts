import { expect, test } from 'vitest';
import { QualityGovernor } from './quality.ts';

/** The qualities that a minute goes through, on a machine whose frames take `millisecondsAt(quality, frame)`. */
function play(millisecondsAt, setting = 'auto') {
  const [governor, seen] = [new QualityGovernor(), []];
  for (let [now, frame] = [0, 0]; now < 60; frame++) {
    const quality = governor.choose(setting, now);
    if (seen.at(-1) !== quality) seen.push(quality);
    now += millisecondsAt(quality, frame) / 1000;
  }
  return seen;
}

test.each([
  ['a quick machine', { high: 17 }, ['high']],
  ['one that needs a coarser light', { high: 33, low: 17 }, ['high', 'low']],
  ['a screen that runs at 30 Hz', { high: 33, low: 33 }, ['high', 'low']],
  ['one that is slow because of the light', { high: 70, low: 55, off: 33 }, ['high', 'low', 'off']],
  ['one that is slow anyway', { high: 60, low: 60, off: 58 }, ['high', 'low', 'off', 'low']],
])('auto settles on %s', (_, times, expected) => {
  expect(play((quality) => times[quality])).toEqual(expected);
});

test('hitches and hidden spells are not slowness', () => {
  expect(play((_, frame) => (frame % 10 === 0 ? 400 : 17))).toEqual(['high']);
  expect(play(() => 1500)).toEqual(['high']);
});

test('a quality that the player chose is kept', () => {
  expect(play(() => 200, 'high')).toEqual(['high']);
});
