// The colour and hour of the real room, and of the spaces that are seen from it.

import { addHours, clamp, HOURS_IN_A_DAY, hourOf, type Level, type Link, type Scene, WHITE } from '@throughline/sim';
import { channelShares, mixed, type Rgb } from './rgb.ts';

export interface Viewpoint {
  /** How much is left of each channel. It is between 0 and 1 only while it changes. */
  readonly channels: Rgb;
  readonly hour: number;
}

/** That of the robots in `seats`, if they agree. Otherwise it is the level's own. */
export function viewpointOf({ file }: Level, { bodies }: Scene, seats: readonly number[]): Viewpoint {
  const robots = bodies.filter(({ id }) => seats.includes(id));
  const shared = (values: readonly number[], otherwise: number): number =>
    new Set(values).size === 1 ? (values[0] as number) : otherwise;
  const colour = shared(
    robots.map(({ colour }) => colour),
    WHITE,
  );
  const hourShift = shared(
    robots.map(({ hourShift }) => hourShift),
    0,
  );
  return { channels: channelShares(colour), hour: hourOf(file, { hourShift }) };
}

/** What a body would have after going through a link, or through the links that lead to a space node. */
export function viewpointBeyond(
  { channels, hour }: Viewpoint,
  { filter, hours }: Pick<Link, 'filter' | 'hours'>,
): Viewpoint {
  const [takes, gives] = [channelShares(filter.takes), channelShares(filter.gives)];
  const left = (index: 0 | 1 | 2): number => Math.max(gives[index], channels[index] * (1 - takes[index]));
  return { channels: [left(0), left(1), left(2)], hour: addHours(hour, hours) };
}

/** Seconds in which a change goes about two thirds of the way. */
const EASING_SECONDS = 0.18;

/** Hours in a second, at most. An endless fall through the hours must not make the screen flash. */
const FASTEST_CLOCK = 12;

/** Hours, or shares of a channel, within which it has arrived. */
const CLOSE = 0.01;

/** Moves a viewpoint toward another for some seconds, the short way round the clock. */
function eased(from: Viewpoint, to: Viewpoint, seconds: number): Viewpoint {
  const share = 1 - Math.exp(-seconds / EASING_SECONDS);
  const ahead = addHours(to.hour - from.hour, HOURS_IN_A_DAY / 2) - HOURS_IN_A_DAY / 2;
  const step = clamp(ahead * share, -FASTEST_CLOCK * seconds, FASTEST_CLOCK * seconds);
  const channels = mixed(from.channels, to.channels, share);
  const gaps = [ahead - step, ...channels.map((left, index) => left - (to.channels[index] as number))];
  return gaps.every((gap) => Math.abs(gap) < CLOSE) ? to : { channels, hour: addHours(from.hour, step) };
}

/** Fades the real room from one viewpoint to the next, so that a crossing is no cut. */
export class ViewpointTracker {
  private last: { readonly viewpoint: Viewpoint; readonly now: number } | null = null;

  /** `now` is in seconds. */
  follow(target: Viewpoint, now: number): Viewpoint {
    const { last } = this;
    const viewpoint = last ? eased(last.viewpoint, target, Math.max(0, now - last.now)) : target;
    this.last = { viewpoint, now };
    return viewpoint;
  }
}
