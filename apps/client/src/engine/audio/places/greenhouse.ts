// Leaves, drips and birds, which give way to frogs and crickets.

import type { PlaceAmbience } from '../ambience.ts';
import { air } from '../drones.ts';
import { sine, triangle } from '../sound.ts';
import { CRICKET, DRIP, repeated } from './calls.ts';

const WARBLER = repeated([sine(2300, 3100, 0.024, 0.09, { attack: 0.02 })], 4, 0.12, 0.85);
const TWO_NOTES = [
  sine(2900, 2800, 0.02, 0.22, { attack: 0.04 }),
  sine(2200, 2300, 0.024, 0.34, { attack: 0.04, delay: 0.26 }),
];
const FROG = repeated([triangle(330, 420, 0.031, 0.05)], 5, 0.045);

export const AMBIENCE: PlaceAmbience = {
  day: {
    drones: [air(380, 0.04, 0.05), air(1700, 0.011, 0.083, 200)],
    calls: [
      { layers: WARBLER, every: 7 },
      { layers: TWO_NOTES, every: 11 },
      { layers: DRIP, every: 5 },
    ],
  },
  night: {
    drones: [air(300, 0.04, 0.04), air(1300, 0.0056, 0.07)],
    calls: [
      { layers: CRICKET, every: 1.8 },
      { layers: FROG, every: 8 },
      { layers: DRIP, every: 4 },
    ],
  },
};
