// Helpers for the tests of pace.

import fc from 'fast-check';
import { add, inertialMassOf, times, ZERO } from '../index.ts';

export const real = (min, max) =>
  fc.noBias(fc.integer({ min: 0, max: 1e9 })).map((step) => min + ((max - min) * step) / 1e9);

/** Any pace, as often slow as quick, with both limits likely. */
export const paces = fc.oneof(fc.constantFrom(0.25, 4), real(0.25, 1), real(1, 4));

/** Gives a bench's bodies these paces, in order of id, as if each had come through a pair. The last serves for any more. */
export function atPaces(bench, ...wanted) {
  bench.state.bodies.forEach((body, index) => {
    const pace = wanted[index] ?? wanted.at(-1);
    Object.assign(body, { pace, velocity: times(body.velocity, pace), spin: body.spin * pace });
  });
  return bench;
}

export const momentumOf = (bodies) =>
  bodies.reduce((sum, body) => add(sum, times(body.velocity, inertialMassOf(body))), ZERO);
