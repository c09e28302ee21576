// What the HUD and the renderer show of an `EchoTimeline`.

import { TICK_RATE } from '@throughline/sim';
import type { ShownEcho } from '../../engine/render/shown-echo.ts';
import type { EchoTimeline } from './echo-timeline.ts';

/** Ticks that the timeline spans at the least, so that a short rewind doesn't fill it. */
const LEAST_SPAN = 12 * TICK_RATE;

/** Ticks for which the timeline stays after the last echo has ended: long enough to read why it has stopped. */
const ENDED_TICKS = 2.5 * TICK_RATE;

/** Ticks of an echo's path that are drawn ahead of it, and between two of its dots. */
const PATH = { ticks: 3 * TICK_RATE, pitch: 4 };

/** How a solo game's time is running. It is `held` while the steered robot has a recording that a move would replace. */
export type TimeFlow = 'rewinding' | 'held' | 'running';

/** The tick that the last rewind reached, and the tick at which the last echo was to end. */
export interface Recent {
  rewoundTo: number;
  echoEnd: number;
}

export interface TimelineView {
  readonly flow: TimeFlow;
  /** Ticks: the two ends of what is shown, and the present. */
  readonly from: number;
  readonly to: number;
  readonly now: number;
  /** Whether time can't be run back any further. */
  readonly isAtStart: boolean;
  readonly tracks: readonly {
    readonly seat: number;
    /** The tick at which its recording ends. */
    readonly end: number;
    readonly role: 'steered' | 'echo' | 'idle';
    readonly isOffPath: boolean;
  }[];
}

/** Null while there is nothing to tell: time is running, and no robot is or has just been an echo. */
export function timelineViewOf(
  timeline: EchoTimeline,
  steered: number,
  flow: TimeFlow,
  { rewoundTo, echoEnd }: Recent,
): TimelineView | null {
  const [{ tick: now, robots }, { earliestTick }] = [timeline.state, timeline];
  const tracks = robots.map(({ seat }) => {
    const role = seat === steered ? 'steered' : timeline.hasFuture(seat) ? 'echo' : 'idle';
    return { seat, role, end: timeline.endOf(seat), isOffPath: role === 'echo' && timeline.isOffPath(seat) } as const;
  });
  const wasEcho = ({ role, end }: (typeof tracks)[number]): boolean =>
    role === 'idle' && end === echoEnd && end > Math.max(earliestTick, now - ENDED_TICKS);
  if (flow === 'running' && !tracks.some((track) => track.role === 'echo' || wasEcho(track))) return null;
  const to = Math.max(now, ...tracks.map(({ end }) => end));
  const from = Math.max(earliestTick, Math.min(rewoundTo, to - LEAST_SPAN));
  return { flow, from, to, now, isAtStart: now === earliestTick, tracks };
}

/** The robots whose recordings go on from the present. The steered one is among them while time is rewound or held. */
export function echoesOf(timeline: EchoTimeline): ShownEcho[] {
  const { tick, robots } = timeline.state;
  // The dots are at fixed ticks, so they stay still as the echo runs along them.
  const first = PATH.pitch * Math.ceil((tick + 1) / PATH.pitch);
  return robots
    .filter(({ seat }) => timeline.hasFuture(seat))
    .map(({ seat }) => ({
      seat,
      path: Array.from({ length: PATH.ticks / PATH.pitch }, (_, dot) => first + dot * PATH.pitch).flatMap(
        (then) => timeline.placeAt(seat, then) ?? [],
      ),
      end: timeline.placeAt(seat, timeline.endOf(seat)),
      expectedAt: timeline.isOffPath(seat) ? timeline.placeAt(seat, tick) : undefined,
    }));
}
