// Tests on the game's state. Two pilots share nothing else, so they coordinate only through these.

import {
  type Body,
  type Box,
  boxAround,
  distance,
  dot,
  type ElementStatus,
  type ElementType,
  encloses,
  facingVector,
  length,
  type Vec,
  wiringOf,
  worldOf,
} from '@throughline/sim';
import { labelFor } from './label.ts';
import { bodyNamed, type Heading, partnerSeat, type View, vectorOf, type Who } from './view.ts';

export type Condition = ((view: View) => boolean) & { readonly label?: string };

export const ENDS = { a: 0, b: 1 } as const;
export type EndName = keyof typeof ENDS;

/** Metres between a 2 m portal and the point that it was aimed at: it slides to fit, and drops onto a nearby floor. */
const PORTAL_SLACK = 1.2;

/** The share by which two scales may differ and still be the same. Widths such as 2/3 don't multiply back exactly. */
const SCALE_SLACK = 0.02;

/** The cosine of an angle well under the 45 degrees between two directions of gravity. */
const SAME_WAY = 0.95;

/** m/s below which a body looks still. */
const STILL_SPEED = 0.2;

const labelled = (label: string, holds: Condition): Condition => Object.assign(holds, { label });

export function not(condition: Condition): Condition {
  return labelled(labelFor('not', condition), (view) => !condition(view));
}

export function all(...conditions: Condition[]): Condition {
  return labelled(labelFor('all', ...conditions), (view) => conditions.every((holds) => holds(view)));
}

export function any(...conditions: Condition[]): Condition {
  return labelled(labelFor('any', ...conditions), (view) => conditions.some((holds) => holds(view)));
}

/** True once the goal has been pursued for this many ticks. */
export function after(ticks: number): Condition {
  return labelled(labelFor('after', ticks), (view) => view.ticks >= ticks);
}

export function indexOf({ level }: View, id: string): number {
  const index = level.file.elements.findIndex((element) => element.id === id);
  if (index < 0) throw new RangeError(`"${level.file.name}" has no element with the id "${id}"`);
  return index;
}

/** Whether the output of a switch or a gate is on. */
export function isOn(id: string): Condition {
  const holds: Condition = (view) => wiringOf(view.level, view.state.statuses).signals[indexOf(view, id)] === true;
  return labelled(labelFor('isOn', id), holds);
}

/** Whether any input of a driven element, such as a door, is on. */
export function isPowered(id: string): Condition {
  const holds: Condition = (view) => wiringOf(view.level, view.state.statuses).powered[indexOf(view, id)] === true;
  return labelled(labelFor('isPowered', id), holds);
}

/** Any other test of an element, such as `statusIs<'door'>('gate', ({ shut }) => shut === 0)`. */
export function statusIs<Type extends ElementType>(
  id: string,
  holds: (status: ElementStatus<Type>) => boolean,
): Condition {
  return labelled(labelFor('statusIs', id), (view) =>
    holds(view.state.statuses[indexOf(view, id)] as ElementStatus<Type>),
  );
}

/** Whether two door frames lead to each other. */
export function isLinked(a: string, b: string): Condition {
  const holds: Condition = (view) => statusIs<'frame'>(a, ({ link }) => link === indexOf(view, b))(view);
  return labelled(labelFor('isLinked', a, b), holds);
}

/** Any test of a body. It is false while the body is missing. */
export function bodyIs(
  who: Who,
  holds: (body: Body, view: View) => boolean,
  label = labelFor('bodyIs', who),
): Condition {
  return labelled(label, (view) => {
    const body = bodyNamed(view, who);
    return body !== undefined && holds(body, view);
  });
}

/** Whether the body's centre is in the area. */
export function isIn(who: Who, area: Box): Condition {
  return bodyIs(who, ({ position }) => encloses(area, boxAround(position, position, 0)), labelFor('isIn', who, area));
}

export const partnerIsIn = (area: Box): Condition => isIn('partner', area);

export function isHeld(id: string): Condition {
  return bodyIs(
    id,
    (body, { state }) => state.robots.some(({ hold }) => hold?.body === body.id),
    labelFor('isHeld', id),
  );
}

export const isLeftIn = (id: string, area: Box): Condition => all(isIn(id, area), not(isHeld(id)));

export function isStanding(who: 'me' | 'partner'): Condition {
  const stands = (body: Body, { state }: View): boolean =>
    state.robots.some(({ seat, footing }) => seat === body.id && footing !== null);
  return bodyIs(who, stands, labelFor('isStanding', who));
}

export function isStill(who: Who): Condition {
  return bodyIs(who, ({ velocity }) => length(velocity) < STILL_SPEED, labelFor('isStill', who));
}

/** `speed` is in m/s. */
export function isFasterThan(who: Who, speed: number): Condition {
  return bodyIs(who, ({ velocity }) => length(velocity) > speed, labelFor('isFasterThan', who, speed));
}

export function hasScale(who: Who, scale: number): Condition {
  return bodyIs(who, (body) => Math.abs(body.scale / scale - 1) < SCALE_SLACK, labelFor('hasScale', who, scale));
}

export function isMirrored(who: Who): Condition {
  return bodyIs(who, ({ mirrored }) => mirrored, labelFor('isMirrored', who));
}

/** Whether its gravity points this way. */
export function falls(who: Who, way: Heading): Condition {
  return bodyIs(who, ({ down }) => dot(facingVector(down), vectorOf(way)) > SAME_WAY, labelFor('falls', who, way));
}

/** Whether it has been through portals at least this many times since it appeared. */
export function hasCrossed(who: Who, times: number): Condition {
  return bodyIs(who, ({ crossings }) => crossings >= times, labelFor('hasCrossed', who, times));
}

export function hasPortal(who: 'me' | 'partner', end: EndName, target: Vec): Condition {
  return labelled(labelFor('hasPortal', who, end, target), (view) => {
    const wanted = (who === 'me' ? view.robot.seat : partnerSeat(view)) * 2 + ENDS[end];
    return worldOf(view.level, view.state).portals.some(
      ({ id, at, halfWidth }) => id === wanted && distance(at, target) < PORTAL_SLACK * Math.max(1, halfWidth),
    );
  });
}

export function partnerHasPair(a: Vec, b: Vec): Condition {
  return all(hasPortal('partner', 'a', a), hasPortal('partner', 'b', b));
}

/** Whether the open portal at one point leads to the other, be it a gun's, a fixed one or a door frame. */
export function leadsTo(entry: Vec, exit: Vec): Condition {
  return labelled(labelFor('leadsTo', entry, exit), ({ level, state }) =>
    worldOf(level, state).open.some(
      ({ at, link }) => distance(at, entry) < PORTAL_SLACK && distance(link.exit.at, exit) < PORTAL_SLACK,
    ),
  );
}
