// Fans and the hum of the ring. Its instruments chatter in the sun, and its hull ticks in the shadow.

import type { PlaceAmbience } from '../ambience.ts';
import { air, hum } from '../drones.ts';
import { chime, NOTE, noise, sine } from '../sound.ts';
import { repeated } from './calls.ts';

const TELEMETRY = [NOTE.d6, NOTE.a5, NOTE.d6, 2 * NOTE.e5].map((hertz, index) =>
  sine(hertz, hertz, 0.014, 0.06, { delay: 0.09 * index }),
);
const VALVE = [noise(1900, 1300, 0.037, 0.7, { attack: 0.05 }), sine(160, 110, 0.024, 0.15)];
const HULL = repeated([sine(510, 500, 0.02, 0.25), sine(1390, 1380, 0.0068, 0.1)], 2, 0.4, 0.5);
const BEACON = repeated(chime(NOTE.b4, 0.012, 0.9), 2, 0.45, 0.3);

export const AMBIENCE: PlaceAmbience = {
  day: {
    drones: [hum(98, 0.0032, 0.05), hum(196, 0.0016, 0.083), hum(NOTE.d4, 0.0008, 0.061), air(520, 0.024, 0.029)],
    calls: [
      { layers: TELEMETRY, every: 10 },
      { layers: VALVE, every: 17 },
    ],
  },
  night: {
    drones: [hum(98, 0.0032, 0.037), hum(NOTE.d4 / 2, 0.0016, 0.059), air(300, 0.028, 0.023)],
    calls: [
      { layers: HULL, every: 9 },
      { layers: BEACON, every: 12, isSteady: true },
    ],
  },
};
