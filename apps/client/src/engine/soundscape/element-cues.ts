// The sounds of elements that no event announces, found by comparing two scenes.

import { type ElementStatus, type Level, type Scene, toVec, wiringOf } from '@throughline/sim';
import { cueAt, type PlacedCue } from '../audio/cue.ts';
import { presentationOf } from '../elements/registry.ts';
import type { Sample } from '../elements/shared/presentation.ts';

/** Seconds left from which a timer ticks, and from which it ticks twice as fast and at this pitch. */
const TICKING = { from: 20, hurriesFrom: 2, hurriedPitch: 1.5 };

const ticksLeftIn = (seconds: number): number =>
  Math.ceil(Math.min(seconds, TICKING.from + 1) + Math.min(seconds, TICKING.hurriesFrom));

/** `before` is an earlier scene of the same attempt at the chamber. */
export function cuesOfElements(level: Level, before: Scene, after: Scene): PlacedCue[] {
  const samplesOf = ({ statuses, tick }: Scene): Sample[] =>
    wiringOf(level, statuses).running.map((isRunning, index) => ({
      status: statuses[index] as ElementStatus,
      tick,
      isRunning,
    }));
  const [earlier, later] = [samplesOf(before), samplesOf(after)];
  return level.file.elements.flatMap((element, index) => {
    if (!('at' in element)) return [];
    const [was, is, at] = [earlier[index] as Sample, later[index] as Sample, toVec(element.at)];
    const { soundOfChange, soundOfMotion, timerOf } = presentationOf(element);
    const change = soundOfChange?.(element, was, is);
    if (change) return { ...cueAt(change, at), changed: index };
    const motion = soundOfMotion?.(element, was, is);
    if (motion) return cueAt(motion, at);
    const [old, timer] = [was, is].map(({ status, tick }) => timerOf?.(element, status, tick));
    if (!old || !timer || ticksLeftIn(timer.left) >= ticksLeftIn(old.left)) return [];
    return { ...cueAt('tick', at), pitch: timer.left > TICKING.hurriesFrom ? 1 : TICKING.hurriedPitch };
  });
}
