// The city from above: traffic, pigeons and swifts, and at night a sign's buzz and a far train.

import type { PlaceAmbience } from '../ambience.ts';
import { air, hum } from '../drones.ts';
import { noise, sine, triangle } from '../sound.ts';
import { repeated, SWIFT } from './calls.ts';

const CAR = [noise(620, 300, 0.12, 3.4, { attack: 1.5 })];
const CAR_HORN = repeated(
  [triangle(370, 370, 0.012, 0.25, { attack: 0.03 }), triangle(440, 440, 0.01, 0.25, { attack: 0.03 })],
  2,
  0.3,
);
const PIGEON = repeated(
  [sine(390, 460, 0.02, 0.14, { attack: 0.05 }), sine(460, 350, 0.024, 0.3, { attack: 0.04, delay: 0.12 })],
  2,
  0.55,
);
const TRAIN = repeated([noise(420, 360, 0.12, 0.14), noise(380, 320, 0.1, 0.14, { delay: 0.16 })], 5, 0.62, 0.8);

export const AMBIENCE: PlaceAmbience = {
  day: {
    drones: [air(170, 0.064, 0.06), air(750, 0.016, 0.097, 200)],
    calls: [
      { layers: CAR, every: 6 },
      { layers: CAR_HORN, every: 21 },
      { layers: PIGEON, every: 13 },
      { layers: SWIFT, every: 16 },
    ],
  },
  night: {
    drones: [air(150, 0.056, 0.04), air(520, 0.011, 0.071), hum(110, 0.0016, 0.9), hum(330, 0.00064, 1.3)],
    calls: [
      { layers: CAR, every: 13 },
      { layers: TRAIN, every: 24 },
    ],
  },
};
