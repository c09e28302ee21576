// Calls that are heard in more than one place.

import { type Layer, noise, sine } from '../sound.ts';

/** The same layers `count` times, `gap` seconds apart, with each repeat's gain `fade` times the last. */
export const repeated = (layers: readonly Layer[], count: number, gap: number, fade = 1): Layer[] =>
  Array.from({ length: count }, (_, index) =>
    layers.map((layer) => ({ ...layer, gain: layer.gain * fade ** index, delay: (layer.delay ?? 0) + gap * index })),
  ).flat();

/** A drop rings the bubble that it makes, which rises in pitch. The room gives it back twice. */
export const DRIP = repeated([sine(850, 1500, 0.051, 0.07)], 3, 0.19, 0.3);

export const CRICKET = repeated([sine(3900, 3850, 0.014, 0.04, { attack: 0.012 })], 4, 0.055);

export const OWL = [
  sine(400, 370, 0.031, 0.45, { attack: 0.08 }),
  sine(390, 350, 0.027, 0.8, { attack: 0.12, delay: 0.7 }),
];

export const SWIFT = repeated([sine(3400, 2700, 0.014, 0.16, { attack: 0.04 })], 3, 0.17, 0.8);

export const GUST = [noise(500, 950, 0.1, 3.2, { attack: 1.4 })];
