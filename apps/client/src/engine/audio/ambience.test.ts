import { THEME_IDS } from '@throughline/sim';
import { expect, test } from 'vitest';
import { loadAmbience } from './ambience.ts';

test.each(THEME_IDS)('the %s has sounds for day and for night', async (place) => {
  expect(Object.keys(await loadAmbience(place))).toEqual(['day', 'night']);
});
