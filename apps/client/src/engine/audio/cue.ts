import { clamp, dot, type SceneBody, sub, type Vec } from '@throughline/sim';
import { SHARED_SOUNDS, type SoundRef } from './shared-sounds.ts';
import type { Sound } from './sound.ts';

/** A request for one sound. */
export interface Cue extends Sound {
  /** From -1 (left) to 1 (right). */
  readonly pan: number;
  /** What its frequencies are multiplied by. */
  readonly pitch: number;
  /** How fast it plays, as a tape does: at 2 it is an octave higher and half as long. */
  readonly rate: number;
  /** From 0 to 1. */
  readonly strength: number;
}

/** A cue with a place in the level, from which the camera decides its pan. One with no place plays in the middle. */
export interface PlacedCue extends Cue {
  readonly at?: Vec;
  /** The index of the element whose change caused it, so that an element that flickers is heard only once. */
  readonly changed?: number;
}

/** The pan at the sides of the screen. A sound that is all in one ear is tiring on headphones. */
const WIDEST_PAN = 0.7;

/** m/s. A landing or an impact gets no louder beyond this, which is a fall of 8 m. */
const LOUDEST_SPEED = 18;

/** The strength of the gentlest impact, which should still be heard. */
const LEAST_STRENGTH = 0.15;

export function plainCue(sound: SoundRef): Cue {
  return { ...(typeof sound === 'string' ? SHARED_SOUNDS[sound] : sound), pan: 0, pitch: 1, rate: 1, strength: 1 };
}

export function cueAt(sound: SoundRef, at: Vec | undefined): PlacedCue {
  return { ...plainCue(sound), at };
}

/**
 * Pans a cue to its place on the screen. The last argument is the camera's outline, which starts at the bottom left.
 */
export function panned({ at, changed: _, ...cue }: PlacedCue, [left, right]: readonly Vec[]): Cue {
  if (!at || !left || !right) return cue;
  const across = sub(right, left);
  return { ...cue, pan: WIDEST_PAN * clamp((2 * dot(sub(at, left), across)) / dot(across, across) - 1, -1, 1) };
}

/**
 * A cue at a body, pitched by its scale: a quarter of the size is one octave up. In true proportion the smallest would
 * be shrill and the largest inaudible. Its pace is softened likewise: at a quarter, it plays at half the rate.
 */
export function cueFrom(sound: SoundRef, body: SceneBody | undefined): PlacedCue {
  if (!body) return plainCue(sound);
  return { ...cueAt(sound, body.position), pitch: 1 / Math.sqrt(body.scale), rate: Math.sqrt(body.pace) };
}

export function strengthOfImpact(speed: number): number {
  return LEAST_STRENGTH + (1 - LEAST_STRENGTH) * Math.min(1, speed / LOUDEST_SPEED);
}
