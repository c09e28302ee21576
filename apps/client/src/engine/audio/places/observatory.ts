// The telescope's clockwork under a breezy dome, with swifts by day, and crickets and an owl at night.

import type { PlaceAmbience } from '../ambience.ts';
import { air, hum } from '../drones.ts';
import { NOTE, noise, rattle, sine } from '../sound.ts';
import { CRICKET, OWL, SWIFT } from './calls.ts';

const ESCAPEMENT = {
  layers: [noise(2300, 2300, 0.06, 0.03), sine(1150, 1100, 0.0085, 0.05), noise(1600, 1600, 0.06, 0.03, { delay: 1 })],
  every: 2,
  isSteady: true,
} as const;
const RATCHET = rattle([1300, 1400, 1500, 1600, 1700, 1800], 0.043, 0.08);

export const AMBIENCE: PlaceAmbience = {
  day: {
    drones: [air(300, 0.04, 0.053, 200), air(900, 0.0096, 0.089, 300), hum(NOTE.d4 / 2, 0.0012, 0.03)],
    calls: [ESCAPEMENT, { layers: RATCHET, every: 15 }, { layers: SWIFT, every: 10 }],
  },
  night: {
    drones: [air(260, 0.04, 0.041, 200), hum(NOTE.d4 / 2, 0.0012, 0.03)],
    calls: [ESCAPEMENT, { layers: CRICKET, every: 1.3 }, { layers: OWL, every: 19 }, { layers: RATCHET, every: 23 }],
  },
};
