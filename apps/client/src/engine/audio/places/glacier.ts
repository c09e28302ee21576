// A thin wind over ice, which melts by day, and sings and groans as it freezes at night.

import type { PlaceAmbience } from '../ambience.ts';
import { air } from '../drones.ts';
import { chime, NOTE, noise, sine, triangle } from '../sound.ts';
import { DRIP, GUST, repeated } from './calls.ts';

const CRACK = repeated([noise(2600, 1200, 0.068, 0.06), sine(1900, 380, 0.015, 0.3)], 2, 0.23, 0.35);
const GROAN = [triangle(150, 118, 0.024, 2, { attack: 0.6 }), triangle(310, 240, 0.01, 1.8, { attack: 0.7 })];
const ICICLES = [...chime(2 * NOTE.fSharp5, 0.012, 0.5), ...chime(2 * NOTE.b4, 0.012, 0.7, 0.13)];

export const AMBIENCE: PlaceAmbience = {
  day: {
    drones: [air(1100, 0.018, 0.07, 450), air(330, 0.032, 0.043)],
    calls: [
      { layers: DRIP, every: 6 },
      { layers: ICICLES, every: 9 },
      { layers: CRACK, every: 15 },
    ],
  },
  night: {
    drones: [air(800, 0.018, 0.09, 600), air(200, 0.04, 0.031)],
    calls: [
      { layers: CRACK, every: 8 },
      { layers: GROAN, every: 14 },
      { layers: GUST, every: 16 },
    ],
  },
};
