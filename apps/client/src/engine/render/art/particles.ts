// The animations of short-lived effects.

import { add, addTimes, direction, type Mouth, type Vec, vec } from '@throughline/sim';
import { COLOUR } from './palette.ts';
import { angleOf, type SpriteBatch } from './sprite-batch.ts';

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

/** From 0 to 1, and unlike that of its neighbours. */
const scatter = (particle: number): number => (particle * 0.618034) % 1;

/** Puffs that roll away to both sides along a surface. `out` is its normal, and `reach` is in metres. */
export function dust(at: Vec, out: Vec, reach: number): Animation {
  return (batch, age) => {
    const surface = batch.lit('legible').moved(at, angleOf(out) - Math.PI / 2, reach);
    for (let puff = 0; puff < 8; puff++) {
      const far = 0.35 + 0.65 * scatter(puff + 1);
      const place = vec((puff % 2 ? far : -far) * (0.25 + 0.75 * easeOut(age)), 0.04 + 0.25 * age * (1.2 - far));
      surface.draw('puff', {
        at: place,
        size: (0.55 - 0.25 * far) * (0.5 + easeOut(age)),
        tint: 0xf1ece0,
        alpha: 0.75 * (1 - age) ** 1.5,
      });
    }
  };
}

/** Bright streaks that fly out all round, or to the side that `out` points to. */
export function sparks(at: Vec, count: number, reach: number, tint: number, out?: Vec): Animation {
  return (batch, age) => {
    for (let spark = 0; spark < count; spark++) {
      const way = direction(out ? angleOf(out) + 2.8 * ((spark + 0.5) / count - 0.5) : spark * GOLDEN_ANGLE);
      const along = (share: number): Vec => addTimes(at, way, reach * (0.5 + 0.5 * scatter(spark)) * share);
      batch.stretch('streak', along(easeOut(age)), along(0.2 + 0.8 * age * age), { height: 0.2 * (1 - age), tint });
    }
  };
}

/** Scraps that are thrown up, and tumble `down`. */
export function confetti(at: Vec, down: Vec, count: number, reach: number, tints: readonly number[]): Animation {
  return (batch, age) => {
    for (let scrap = 0; scrap < count; scrap++) {
      const thrown = addTimes(
        at,
        direction(scrap * GOLDEN_ANGLE),
        reach * Math.sqrt((scrap + 1) / count) * easeOut(age),
      );
      const size = 0.24 * Math.min(1, 8 * age, 4 * (1 - age));
      batch.draw('block', {
        at: addTimes(thrown, down, reach * age * (age - 0.7)),
        angle: scrap + 7 * age,
        width: size,
        height: 0.7 * size * Math.cos(scrap + 16 * age),
        tint: tints[scrap % tints.length],
      });
    }
  };
}

export function shockwave(at: Vec, size: number, tint: number): Animation {
  return (batch, age) => batch.draw('ring', { at, size: size * easeOut(age), tint, alpha: (1 - age) ** 2 });
}

/** Rings that spread from a portal, as on a pond. They start unseen, so that nothing pops into view at a crossing. */
export function wash({ at, normal, halfWidth }: Omit<Mouth, 'facing'>, tint: number): Animation {
  return (batch, age) => {
    const mouth = batch.moved(at, angleOf(normal), halfWidth);
    for (const delay of [0, 0.25]) {
      const share = Math.max(0, (age - delay) / (1 - delay));
      const [spread, alpha] = [easeOut(share), Math.min(1, 8 * share) * (1 - share)];
      mouth.draw('ring', {
        at: vec(0.6 * spread, 0),
        width: 0.4 + 0.6 * spread,
        height: 2 + 1.4 * spread,
        tint: delay ? tint : COLOUR.white,
        alpha,
      });
    }
    for (const [index, side] of [-0.8, -0.4, 0, 0.4, 0.8].entries()) {
      const place = vec((1 + 0.7 * (index % 2)) * easeOut(age), side * (1 + 0.4 * age));
      mouth.draw('sparkle', { at: place, size: 0.36 * Math.sin(Math.PI * age), tint });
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
