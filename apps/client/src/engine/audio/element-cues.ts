// The sounds of elements that no event announces, found by comparing two scenes.

import {
  distance,
  type Element,
  type ElementStatus,
  type ElementType,
  type Level,
  type Scene,
  toVec,
  wiringOf,
} from '@throughline/sim';
import { timerOf } from '../elements/timers.ts';
import { cueAt, type PlacedCue } from './cue.ts';
import type { SoundName } from './recipes.ts';

interface Sample<Type extends ElementType = ElementType> {
  readonly status: ElementStatus<Type>;
  readonly tick: number;
  readonly isRunning: boolean;
}

type Ear<Type extends ElementType = ElementType> = (
  element: Element<Type>,
  was: Sample<Type>,
  is: Sample<Type>,
) => SoundName | null;

const powering =
  (on: SoundName, off: SoundName) =>
  (_element: Element, was: Sample, is: Sample): SoundName | null =>
    was.isRunning === is.isRunning ? null : is.isRunning ? on : off;

const EARS: { readonly [Type in ElementType]?: Ear<Type> } = {
  laser: powering('laserOn', 'laserOff'),
  bridge: powering('bridgeOn', 'bridgeOff'),
  wind: powering('windOn', 'windOff'),
  fizzler: powering('fizzlerOn', 'fizzlerOff'),
  platform(element, was, is) {
    const isAtEnd = ({ status }: typeof is): boolean =>
      [0, distance(toVec(element.at), toVec(element.to))].includes(status.travelled);
    if (isAtEnd(was) !== isAtEnd(is)) return isAtEnd(is) ? 'platformStop' : 'platformStart';
    if (isAtEnd(is)) return null;
    // Part of the way along, a follower that loses its power sets off back.
    return powering('platformStart', element.moves === 'shuttle' ? 'platformStop' : 'platformStart')(element, was, is);
  },
  socket: (_element, was, is) => (is.status.holds === 'wrong' && was.status.holds === 'nothing' ? 'wrongKey' : null),
  speedGate({ energy }, was, { status }) {
    const wasClear = was.tick - (was.status.readAt ?? -Infinity) > 1;
    return wasClear && status.readAt !== was.status.readAt && status.reading < energy ? 'tooSlow' : null;
  },
};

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
    if (element.type === 'door') {
      const shutIn = ({ status }: Sample): number => (status as ElementStatus<'door'>).shut;
      return doorCues(element, index, shutIn(was), shutIn(is));
    }
    const name = (EARS[element.type] as Ear | undefined)?.(element, was, is);
    if (name) return { ...cueAt(name, at), changed: index };
    const [old, timer] = [was, is].map(({ status, tick }) => timerOf(element, status, tick));
    if (!old || !timer || ticksLeftIn(timer.left) >= ticksLeftIn(old.left)) return [];
    return { ...cueAt('tick', at), pitch: timer.left > TICKING.hurriesFrom ? 1 : TICKING.hurriedPitch };
  });
}

function doorCues({ at }: Element<'door'>, index: number, was: number, shut: number): PlacedCue[] {
  if (shut === was) return [];
  const cue = cueAt(shut === 1 ? 'doorShut' : shut < was ? 'doorOpening' : 'doorClosing', toVec(at));
  return [Number.isInteger(was) || Number.isInteger(shut) ? { ...cue, changed: index } : cue];
}
