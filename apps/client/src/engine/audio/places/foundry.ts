// A furnace, with hammers and steam by day. At night it is banked, and the metal ticks as it cools.

import type { PlaceAmbience } from '../ambience.ts';
import { air, hum } from '../drones.ts';
import { noise, rattle, sine } from '../sound.ts';
import { repeated } from './calls.ts';

const HAMMER = repeated(
  [sine(620, 615, 0.027, 0.35), sine(1710, 1700, 0.012, 0.2), noise(900, 500, 0.051, 0.06)],
  2,
  0.6,
);
const STEAM = [noise(2400, 1700, 0.043, 1.8, { attack: 0.25 })];
const EMBERS = rattle([2100, 1500, 2700], 0.043, 0.07);
const COOLING = repeated([sine(1320, 1310, 0.017, 0.08)], 3, 0.33, 0.7);

export const AMBIENCE: PlaceAmbience = {
  day: {
    drones: [air(130, 0.08, 0.21), air(420, 0.036, 0.33, 150), hum(82.4, 0.0024, 0.07)],
    calls: [
      { layers: HAMMER, every: 8 },
      { layers: STEAM, every: 13 },
      { layers: EMBERS, every: 3 },
    ],
  },
  night: {
    drones: [air(120, 0.072, 0.11), air(340, 0.024, 0.17)],
    calls: [
      { layers: EMBERS, every: 2.5 },
      { layers: COOLING, every: 7 },
    ],
  },
};
