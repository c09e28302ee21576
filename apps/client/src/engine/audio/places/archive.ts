// Water that laps at the shelves. At night it lies stiller, and the timbers creak.

import type { PlaceAmbience } from '../ambience.ts';
import { air } from '../drones.ts';
import { noise, sine, triangle } from '../sound.ts';
import { DRIP, repeated } from './calls.ts';

const BUBBLES = [330, 470, 390, 560].map((hertz, index) =>
  sine(hertz, 1.7 * hertz, 0.027, 0.08, { delay: 0.1 * index }),
);
const LAP = [noise(380, 850, 0.1, 1.1, { attack: 0.4 }), noise(1100, 600, 0.043, 0.9, { attack: 0.2, delay: 0.5 })];
const CREAK = repeated([triangle(290, 260, 0.024, 0.04)], 7, 0.05, 0.9);

export const AMBIENCE: PlaceAmbience = {
  day: {
    drones: [air(180, 0.056, 0.13), air(560, 0.019, 0.29, 350)],
    calls: [
      { layers: LAP, every: 4.5 },
      { layers: DRIP, every: 3 },
      { layers: BUBBLES, every: 9 },
    ],
  },
  night: {
    drones: [air(150, 0.064, 0.09), air(420, 0.018, 0.19, 250)],
    calls: [
      { layers: DRIP, every: 4 },
      { layers: BUBBLES, every: 12 },
      { layers: CREAK, every: 13 },
    ],
  },
};
