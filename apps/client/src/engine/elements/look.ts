// What the looks of elements have in common.

import {
  clamp,
  direction,
  type Element,
  type ElementStatus,
  type ElementType,
  type Level,
  type Scene,
  times,
  toRadians,
  toVec,
  type Vec,
  vec,
} from '@throughline/sim';
import { COLOUR } from '../render/art/palette.ts';
import type { Pen } from '../render/looks/pen.ts';

interface Setting {
  readonly level: Level;
  readonly scene: Scene;
  /** The element's place in the level's list. */
  readonly index: number;
  /** The clock of whatever moves only for show. Reduced motion stops it. */
  readonly seconds: number;
  /** Which elements are switches that are on. */
  readonly signals: readonly boolean[];
  /** Whether any of the element's inputs is on. */
  readonly powered: boolean;
  /** Whether it is powered, or has no inputs to wait for. */
  readonly isRunning: boolean;
  /** Where its two ends are, if it is a joint. */
  readonly ends: readonly Vec[];
}

export type Look<Type extends ElementType = ElementType> = (
  pen: Pen,
  element: Element<Type>,
  status: ElementStatus<Type>,
  setting: Setting,
) => void;

export type Mounted = Pick<Element<'plate'>, 'at' | 'facing'>;

export const signalColour = (isOn: boolean): number => (isOn ? COLOUR.on : COLOUR.off);

/** A pen for which a mounted element's wall is the floor. */
export const onWall = (pen: Pen, { at, facing }: Mounted): Pen => pen.moved(toVec(at), toRadians(facing - 90));

/** A pen `depth` metres inside the wall, whose writing runs along it and is never upside down. */
export function inWall(pen: Pen, mounted: Mounted, depth: number): Pen {
  return onWall(pen, mounted).moved(vec(0, -depth), Math.sin(toRadians(mounted.facing)) < -0.1 ? Math.PI : 0);
}

export function drawLamp(pen: Pen, at: Vec, isOn: boolean, size = 0.55): void {
  pen.stamp(isOn ? 'lampOn' : 'lampOff', { at, size });
}

/** A rectangle with the dark line round it. */
export function drawBox(pen: Pen, at: Vec, width: number, height: number, tint: number): void {
  pen.stamp('block', { at, width, height, tint: COLOUR.ink });
  pen.stamp('block', { at, width: width - 0.12, height: height - 0.12, tint });
}

/** A bar that fills from the left. */
export function drawGauge(pen: Pen, at: Vec, width: number, share: number, tint: number): void {
  const filled = (width - 0.08) * clamp(share, 0, 1);
  pen.stamp('block', { at, width, height: 0.22, tint: COLOUR.ink });
  pen.stamp('block', { at, width: width - 0.08, height: 0.13, tint: COLOUR.slate });
  pen.stamp('block', { at: vec(at.x + (filled + 0.08 - width) / 2, at.y), width: filled, height: 0.13, tint });
}

const DIAL_MARKS = 12;

/** A ring of marks, of which `share` are there, clockwise from the top. The last one shrinks away. */
export function drawDial(pen: Pen, radius: number, share: number, tint: number): void {
  for (let mark = 0; mark < Math.min(1, share) * DIAL_MARKS; mark++) {
    const angle = Math.PI / 2 - (2 * Math.PI * (mark + 0.5)) / DIAL_MARKS;
    const height = 0.42 * radius * Math.min(1, share * DIAL_MARKS - mark);
    pen.stamp('line', {
      at: times(direction(angle), radius),
      angle: angle + Math.PI / 2,
      width: height,
      height: 0.24,
      tint,
    });
  }
}
