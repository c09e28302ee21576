// What a pilot can tell from the state. Two pilots share nothing else, so these are all of their signals.

import {
  type Body,
  type Box,
  boxAround,
  distance,
  type ElementStatus,
  type End,
  encloses,
  type Level,
  type Robot,
  type State,
  type Vec,
  worldOf,
} from '@throughline/sim';

/** The game as one seat sees it. */
export interface View {
  readonly level: Level;
  readonly state: State;
  readonly robot: Robot;
  readonly body: Body;
}

export type Condition = (view: View) => boolean;

/** Metres between a portal and the point that it was aimed at: it slides to fit, and drops onto a nearby floor. */
const PORTAL_SLACK = 1.2;

export function isInside(area: Box, body: Body): boolean {
  return encloses(area, boxAround(body.position, body.position, 0));
}

export function cubeNamed({ state }: View, id: string): Body | undefined {
  return state.bodies.find(({ build }) => build.kind === 'cube' && build.name === id);
}

export function hasPortalAt({ level, state }: View, seat: number, end: End, target: Vec): boolean {
  const { portals } = worldOf(level, state);
  return portals.some(({ id, at }) => id === seat * 2 + end && distance(at, target) < PORTAL_SLACK);
}

const partnerSeat = ({ robot }: View): number => 1 - robot.seat;

export function partnerIsIn(area: Box): Condition {
  return (view) => view.state.bodies.some((body) => body.id === partnerSeat(view) && isInside(area, body));
}

export function partnerHasPair(a: Vec, b: Vec): Condition {
  return (view) => hasPortalAt(view, partnerSeat(view), 0, a) && hasPortalAt(view, partnerSeat(view), 1, b);
}

export function cubeIsLeftIn(id: string, area: Box): Condition {
  return (view) => {
    const cube = cubeNamed(view, id);
    return cube !== undefined && isInside(area, cube) && !view.state.robots.some(({ hold }) => hold?.body === cube.id);
  };
}

export function isPressed(plateId: string): Condition {
  return ({ level, state }) => {
    const index = level.file.elements.findIndex(({ type, id }) => type === 'plate' && id === plateId);
    return (state.statuses[index] as ElementStatus<'plate'> | undefined)?.pressed ?? false;
  };
}
