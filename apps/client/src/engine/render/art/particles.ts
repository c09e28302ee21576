// The animations of short-lived effects.

import { add, addTimes, direction, leftOf, type Mouth, type Vec, vec } from '@throughline/sim';
import { COLOUR } from './palette.ts';
import type { SpriteBatch } from './sprite-batch.ts';

/** `age` goes from 0 to 1. */
export type Animation = (batch: SpriteBatch, age: number) => void;

export interface Effect {
  /** Seconds. */
  readonly duration: number;
  readonly draw: Animation;
  /** Whether reduced motion leaves it out. */
  readonly isDecoration: boolean;
}

/** An effect that tells the player something, and so always shows. */
export const feedback = (duration: number, draw: Animation): Effect => ({ duration, draw, isDecoration: false });

/** An effect that reduced motion leaves out. */
export const decoration = (duration: number, draw: Animation): Effect => ({ duration, draw, isDecoration: true });

/** Radians. Successive particles spread evenly however many there are. */
const GOLDEN_ANGLE = 2.39996;

const easeOut = (age: number): number => 1 - (1 - age) ** 3;

export function burst(centre: Vec, count: number, reach: number, tints: readonly number[]): Animation {
  return (batch, age) => {
    for (let particle = 0; particle < count; particle++) {
      const at = addTimes(
        centre,
        direction(particle * GOLDEN_ANGLE),
        reach * Math.sqrt((particle + 1) / count) * easeOut(age),
      );
      batch.draw('dot', { at, size: 0.26 * (1 - age * age), tint: tints[particle % tints.length] });
    }
  };
}

/** Particles blown out of a portal. They start at no size, so that nothing pops into view at a crossing. */
export function spray({ at, normal, halfWidth }: Omit<Mouth, 'facing'>, tint: number): Animation {
  return (batch, age) => {
    for (const [index, side] of [-0.8, -0.4, 0, 0.4, 0.8].entries()) {
      const from = addTimes(at, leftOf(normal), side * halfWidth * (1 + 0.4 * age));
      batch.draw('dot', {
        at: addTimes(from, normal, (0.7 + 0.5 * (index % 2)) * easeOut(age)),
        size: 0.2 * Math.sin(Math.PI * age),
        tint,
      });
    }
  };
}

export function ripple(at: Vec, size: number, tint: number): Animation {
  return (batch, age) => batch.draw('ring', { at, size: size * (1 - 0.4 * age), tint, alpha: 1 - age });
}

export function cross(at: Vec): Animation {
  return (batch, age) => {
    const mark = batch.moved(at, 0, easeOut(Math.min(1, age * 5)));
    const look = { tint: COLOUR.refused, alpha: Math.min(1, 3 * (1 - age)) };
    for (const y of [-0.3, 0.3]) mark.line(vec(-0.3, y), vec(0.3, -y), 0.16, look);
  };
}

/** A body's silhouette, which crumbles into flakes that drift upward. */
export function crumble(at: Vec, size: number, tint: number): Animation {
  return (batch, age) => {
    batch.draw('glow', { at, size: 3 * size, tint, alpha: 1 - age });
    for (let flake = 0; flake < 16; flake++) {
      const home = addTimes(at, vec((flake % 4) - 1.5, (flake >> 2) - 1.5), size / 4.5);
      const drift = add(direction(flake * GOLDEN_ANGLE), vec(0, 1.2 * age));
      const look = { angle: age * (flake - 8), size: (size / 4.5) * (1 - age), tint: flake % 3 ? tint : COLOUR.ink };
      batch.draw('block', { ...look, at: addTimes(home, drift, 0.7 * size * easeOut(age)) });
    }
  };
}

/** A shaft of light that narrows on a body as it appears. */
export function arrival(at: Vec, size: number, tint: number): Animation {
  return (batch, age) => {
    batch.draw('glow', { at, width: 2.6 * size * (1 - easeOut(age)), height: 4.5 * size, tint });
    batch.draw('ring', { at, size: size * (2.8 - 1.6 * easeOut(age)), tint, alpha: 1 - age });
  };
}
