// Wind between the walls, with a hawk by day and a far howl at night.

import type { PlaceAmbience } from '../ambience.ts';
import { air } from '../drones.ts';
import { rattle, sine } from '../sound.ts';
import { CRICKET, GUST, repeated } from './calls.ts';

const HAWK = repeated([sine(2500, 1750, 0.019, 0.8, { attack: 0.1 })], 2, 0.9, 0.3);
const PEBBLES = rattle([1500, 1150, 1700, 950, 1250], 0.051, 0.11);
const HOWL = [sine(440, 660, 0.015, 0.8, { attack: 0.5 }), sine(660, 560, 0.019, 2.2, { attack: 0.25, delay: 0.5 })];

export const AMBIENCE: PlaceAmbience = {
  day: {
    drones: [air(260, 0.044, 0.047, 300), air(700, 0.02, 0.11, 500)],
    calls: [
      { layers: GUST, every: 10 },
      { layers: HAWK, every: 19 },
      { layers: PEBBLES, every: 14 },
    ],
  },
  night: {
    drones: [air(220, 0.044, 0.037, 250), air(520, 0.013, 0.08, 400)],
    calls: [
      { layers: CRICKET, every: 2.6 },
      { layers: HOWL, every: 22 },
    ],
  },
};
