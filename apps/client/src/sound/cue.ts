import { clamp, type Level, type SceneBody, type Vec } from '@throughline/sim';
import type { SoundName } from './recipes.ts';

/** A request for one sound. */
export interface Cue {
  readonly name: SoundName;
  /** From -1 (left) to 1 (right). */
  readonly pan: number;
  /** What its frequencies are multiplied by. */
  readonly pitch: number;
  /** From 0 to 1. */
  readonly strength: number;
}

/** The pan at a level's side walls. A sound that is all in one ear is tiring on headphones. */
const WIDEST_PAN = 0.7;

/** m/s. A landing or an impact gets no louder beyond this, which is a fall of 8 m. */
const HARDEST_BLOW = 18;

/** The strength of the gentlest blow, which should still be heard. */
const SOFTEST_BLOW = 0.15;

export function plainCue(name: SoundName): Cue {
  return { name, pan: 0, pitch: 1, strength: 1 };
}

export function cueAt(name: SoundName, { grid }: Level, { x }: Vec): Cue {
  return { ...plainCue(name), pan: WIDEST_PAN * clamp((2 * x) / grid.width - 1, -1, 1) };
}

/** A quarter of the size is one octave up. In true proportion the smallest would be shrill and the largest inaudible. */
export function cueFrom(name: SoundName, level: Level, body: SceneBody): Cue {
  return { ...cueAt(name, level, body.position), pitch: 1 / Math.sqrt(body.scale) };
}

export function strengthOfBlow(speed: number): number {
  return SOFTEST_BLOW + (1 - SOFTEST_BLOW) * Math.min(1, speed / HARDEST_BLOW);
}
