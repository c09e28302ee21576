// The sounds of the puzzle elements. What comes on rises, and what goes off falls.

import { chime, type Layer, NOTE, noise, type Recipe, sine, triangle } from './layers.ts';

/** Notes struck one after another, `gap` seconds apart. */
const run = (notes: readonly number[], gain: number, lasts: number, gap: number): Layer[] =>
  notes.flatMap((note, index) => chime(note, gain, lasts, gap * index));

/** Short bursts of noise, `gap` seconds apart, each in a band of its own. */
const rattle = (bands: readonly number[], gain: number, gap: number): Layer[] =>
  bands.map((hertz, index) => noise(hertz, hertz, gain, 0.05, { delay: gap * index }));

const SWITCHES = {
  press: { rest: 0.06, layers: [noise(2800, 1800, 0.25, 0.035), triangle(520, 300, 0.36, 0.1)] },
  buttonOn: {
    rest: 0.1,
    layers: [triangle(NOTE.e5, NOTE.e5, 0.16, 0.14), triangle(NOTE.a5, NOTE.a5, 0.22, 0.3, { delay: 0.11 })],
  },
  buttonOff: {
    rest: 0.1,
    layers: [triangle(NOTE.e5, NOTE.e5, 0.18, 0.12), triangle(NOTE.a4, NOTE.a4, 0.22, 0.3, { delay: 0.1 })],
  },
  tick: { rest: 0.2, layers: [sine(NOTE.a5, NOTE.a5, 0.13, 0.07), noise(3000, 3000, 0.1, 0.025)] },
  receiverOn: {
    rest: 0.3,
    layers: [sine(NOTE.a4, NOTE.a5, 0.13, 0.25, { swell: 0.1 }), ...chime(NOTE.d6, 0.13, 0.6, 0.14)],
  },
  receiverOff: { rest: 0.3, layers: [sine(NOTE.d6, NOTE.a4, 0.16, 0.4, { swell: 0.02 })] },
  socketOn: {
    rest: 0.3,
    layers: [...rattle([1600, 2200, 3000], 0.3, 0.05), ...run([NOTE.fSharp5, NOTE.d6], 0.14, 0.45, 0.16)],
  },
  socketOff: { rest: 0.3, layers: [...rattle([3000, 2200, 1600], 0.3, 0.05), ...chime(NOTE.b4, 0.16, 0.3, 0.12)] },
  wrongKey: {
    rest: 0.5,
    layers: [
      ...rattle([1300, 1300], 0.3, 0.14),
      triangle(311, 311, 0.25, 0.12),
      triangle(311, 294, 0.25, 0.24, { delay: 0.14 }),
    ],
  },
  speedGateOn: {
    rest: 0.3,
    layers: [noise(1200, 5000, 0.2, 0.2), ...run([NOTE.a4, NOTE.e5, NOTE.a5, NOTE.d6], 0.12, 0.3, 0.045)],
  },
  tooSlow: {
    rest: 0.5,
    layers: [triangle(NOTE.a4, NOTE.b4, 0.18, 0.1), triangle(NOTE.b4, 311, 0.2, 0.3, { delay: 0.09 })],
  },
};

// Two tones a few hertz apart beat, which is what makes a hum.
const MACHINES = {
  laserOn: {
    rest: 0.3,
    layers: [
      triangle(400, 1760, 0.14, 0.14),
      ...[880, 891].map((hertz) => sine(hertz, hertz, 0.08, 0.4, { delay: 0.08 })),
    ],
  },
  laserOff: { rest: 0.3, layers: [triangle(1760, 260, 0.15, 0.28), sine(891, 250, 0.1, 0.28)] },
  bridgeOn: {
    rest: 0.3,
    layers: [NOTE.d4, NOTE.a4, NOTE.e5].map((note) => triangle(0.94 * note, note, 0.1, 0.6, { swell: 0.08 })),
  },
  bridgeOff: { rest: 0.3, layers: [NOTE.d4, NOTE.a4, NOTE.e5].map((note) => triangle(note, 0.6 * note, 0.11, 0.4)) },
  windOn: {
    rest: 0.5,
    layers: [noise(250, 1100, 0.45, 0.9, { swell: 0.35 }), triangle(70, 150, 0.08, 0.8, { swell: 0.3 })],
  },
  windOff: { rest: 0.5, layers: [noise(1000, 200, 0.45, 0.9, { swell: 0.05 }), triangle(150, 55, 0.08, 0.8)] },
  fizzlerOn: {
    rest: 0.3,
    layers: [
      noise(2500, 6000, 0.16, 0.4, { swell: 0.1 }),
      ...[330, 349].map((hertz) => triangle(hertz, 2 * hertz, 0.1, 0.4, { swell: 0.05 })),
    ],
  },
  fizzlerOff: {
    rest: 0.3,
    layers: [noise(6000, 1500, 0.16, 0.35), ...[330, 349].map((hertz) => triangle(2 * hertz, hertz, 0.12, 0.35))],
  },
  // A shuttle starts and stops for as long as the game lasts, so these two are soft.
  platformStart: {
    rest: 0.3,
    isIncidental: true,
    layers: [noise(700, 700, 0.2, 0.05), triangle(130, 330, 0.15, 0.5, { swell: 0.12 })],
  },
  platformStop: {
    rest: 0.3,
    isIncidental: true,
    layers: [
      triangle(330, 130, 0.16, 0.22),
      sine(140, 90, 0.14, 0.16, { delay: 0.1 }),
      noise(600, 400, 0.22, 0.08, { delay: 0.1 }),
    ],
  },
  launch: {
    rest: 0.12,
    layers: [sine(130, 65, 0.3, 0.14), triangle(196, NOTE.a5, 0.2, 0.32), noise(600, 2800, 0.3, 0.35, { swell: 0.04 })],
  },
  bounce: {
    rest: 0.1,
    isIncidental: true,
    layers: [sine(150, NOTE.b4, 0.32, 0.26), triangle(300, 620, 0.1, 0.18, { delay: 0.03 })],
  },
  dispense: {
    rest: 0.2,
    layers: [
      noise(3500, 1500, 0.2, 0.22),
      sine(260, 700, 0.24, 0.12, { delay: 0.08 }),
      ...chime(NOTE.b4, 0.1, 0.3, 0.16),
    ],
  },
} as const;

const HAZARDS = {
  splash: {
    rest: 0.15,
    layers: [
      noise(1500, 500, 0.45, 0.3),
      noise(5000, 3500, 0.12, 0.7, { swell: 0.15 }),
      ...[260, 390, 310].map((hertz, index) => sine(hertz, 2 * hertz, 0.16, 0.1, { delay: 0.08 + 0.11 * index })),
    ],
  },
  fizzle: {
    rest: 0.15,
    layers: [
      noise(2000, 7000, 0.25, 0.6, { swell: 0.04 }),
      ...[622, 659].map((hertz) => sine(hertz, 3 * hertz, 0.1, 0.5)),
    ],
  },
  burn: { rest: 0.15, layers: [triangle(1500, 110, 0.28, 0.25), ...rattle([4200, 2600, 5200, 3100], 0.3, 0.055)] },
  recall: {
    rest: 0.15,
    layers: [sine(NOTE.a5, 220, 0.17, 0.16), ...run([NOTE.d4, NOTE.a4, NOTE.d5], 0.12, 0.25, 0.1)],
  },
  clear: {
    rest: 0.2,
    layers: [
      noise(5000, 1200, 0.2, 0.3),
      sine(NOTE.a5, NOTE.a4, 0.13, 0.25),
      sine(NOTE.d5, NOTE.d4, 0.14, 0.3, { delay: 0.07 }),
    ],
  },
  checkpoint: {
    rest: 0.3,
    layers: [...run([NOTE.b4, NOTE.d5, NOTE.fSharp5], 0.13, 0.5, 0.09), noise(1200, 2400, 0.1, 0.25, { swell: 0.08 })],
  },
};

const CABLES = {
  pull: { rest: 0.1, layers: [sine(300, 640, 0.28, 0.11), ...rattle([1400, 1700, 2000, 2300], 0.2, 0.045)] },
  link: {
    rest: 0.1,
    layers: [
      noise(1800, 900, 0.35, 0.05),
      sine(200, 120, 0.22, 0.1),
      ...run([NOTE.a4, NOTE.d5, NOTE.a5], 0.12, 0.55, 0.07),
    ],
  },
  unlink: {
    rest: 0.1,
    layers: [
      sine(640, 280, 0.26, 0.11),
      noise(1400, 350, 0.3, 0.35, { delay: 0.06 }),
      ...chime(NOTE.d4, 0.13, 0.3, 0.12),
    ],
  },
};

export const ELEMENT_RECIPES = { ...SWITCHES, ...MACHINES, ...HAZARDS, ...CABLES } satisfies Record<string, Recipe>;
