// What a pilot knows, and the ways in which a solution names bodies, places and directions.

import {
  addTimes,
  type Body,
  type Box,
  direction,
  dot,
  facingVector,
  type Level,
  type Robot,
  type State,
  sub,
  toRadians,
  type Vec,
  vec,
} from '@throughline/sim';

/** The game as one seat sees it. */
export interface View {
  readonly level: Level;
  readonly state: State;
  readonly robot: Robot;
  readonly body: Body;
  /** Where the pilot last aimed, as in `Input.aim`. */
  readonly aim: number;
  /** Ticks that the pilot has spent on its present goal. */
  readonly ticks: number;
  /** Button presses that the pilot has made for that goal. */
  readonly presses: number;
}

/** `me`, `partner`, or the id of a thing in the level, such as a cube. */
export type Who = string;

/** A point that is fixed, or that moves with a body and is undefined while the body is missing. */
export type Spot = Vec | ((view: View) => Vec | undefined);

/** A place along the robot's floor. A number is an x, or a y while the robot stands on a wall. */
export type Mark = number | Spot;

/** Degrees counter-clockwise from +x, or a word. Both are in the level's axes, whichever way up the robot is. */
export type Heading = keyof typeof HEADINGS | number;

const HEADINGS = { right: vec(1, 0), up: vec(0, 1), left: vec(-1, 0), down: vec(0, -1) } as const;

export const area = (left: number, bottom: number, right: number, top: number): Box => ({ left, bottom, right, top });

export const upOf = (body: Body): Vec => facingVector(body.down + 4);
export const rightOf = (body: Body): Vec => facingVector(body.down + 2);
export const radiusOf = (body: Body): number => (body.build.size * body.scale) / 2;
export const partnerSeat = ({ robot }: View): number => 1 - robot.seat;

export function bodyNamed(view: View, who: Who): Body | undefined {
  if (who === 'me') return view.body;
  return view.state.bodies.find(({ id, build }) => (who === 'partner' ? id === partnerSeat(view) : build.name === who));
}

export function centreOf(who: Who): Spot {
  return (view) => bodyNamed(view, who)?.position;
}

/** Where the pilot's robot would stand on a body. */
export function topOf(who: Who): Spot {
  return (view) => {
    const body = bodyNamed(view, who);
    return body && addTimes(body.position, upOf(view.body), radiusOf(body));
  };
}

export function vectorOf(heading: Heading): Vec {
  return typeof heading === 'number' ? direction(toRadians(heading)) : HEADINGS[heading];
}

/** From the robot's centre to a spot. */
export function lineTo(spot: Spot, view: View): Vec | undefined {
  const point = typeof spot === 'function' ? spot(view) : spot;
  return point && sub(point, view.body.position);
}

/** Metres to the robot's own right at which a mark lies. NaN, which passes no comparison, if its body is missing. */
export function gapTo(mark: Mark, view: View): number {
  const [right, { position }] = [rightOf(view.body), view.body];
  if (typeof mark === 'number') return right.x === 0 ? (mark - position.y) / right.y : (mark - position.x) / right.x;
  const line = lineTo(mark, view);
  return line ? dot(line, right) : Number.NaN;
}
