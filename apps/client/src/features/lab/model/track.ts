import { type Body, between, length, TICK_SECONDS, type Vec } from '@throughline/sim';
import type { TestLevel } from './test-level.ts';

/** The simulated cube at one instant. Time is in seconds, speed in m/s, and position in the test level's tiles. */
export interface Sample {
  readonly time: number;
  readonly at: Vec;
  readonly speed: number;
  /** Whether it has been through the pair. */
  readonly isThrough: boolean;
}

export function sampleOf(
  { metres, seconds }: TestLevel,
  tick: number,
  { position, velocity, crossings }: Body,
): Sample {
  const speed = (length(velocity) * metres) / seconds;
  return { time: tick * TICK_SECONDS * seconds, at: position, speed, isThrough: crossings > 0 };
}

export const durationOf = (track: readonly Sample[]): number => track.at(-1)?.time ?? 0;

/** A track is never empty, and has a sample on each side of the crossing, so this never blends across the pair. */
export function sampleAt(track: readonly Sample[], time: number): Sample {
  const index = track.findLastIndex((sample) => sample.time <= time);
  const [from, to] = [track[Math.max(0, index)] as Sample, track[index + 1]];
  if (to === undefined || index < 0) return from;
  const share = (time - from.time) / (to.time - from.time);
  return { ...from, time, at: between(from.at, to.at, share), speed: from.speed + share * (to.speed - from.speed) };
}
