// Moves that take the robot somewhere. Distances and speeds are for a robot of scale 1 and pace 1, and grow with it.

import { addTimes, type Body, clamp, distance, dot, type Intent, sub, unit, type Vec, worldOf } from '@throughline/sim';
import { radiusOf } from '../view.ts';
import { faceUnder } from './floors.ts';
import type { Player, Ticks } from './player.ts';
import { isResting } from './situation.ts';

/** Ticks of the robot's own time that a walk and a flight last at most. A later move can go on from there. */
const [LONGEST_WALK, LONGEST_FLIGHT] = [260, 200];

/** Metres from its mark at which a robot starts to slow, and at which it has arrived. */
const [BRAKING_DISTANCE, ARRIVED] = [0.7, 0.2];

/** Metres short of a higher spot at which a robot takes off: a run covers about this on the way up. */
const TAKE_OFF = 2.4;

/** Metres of height within which a robot's feet are level with a spot. */
const LEVEL_WITH = 0.35;

/** A robot has met something once it has been slower than this, in m/s, for this many ticks. */
const BLOCKED = { speed: 0.5, ticks: 3 };

/** A walk is given up when it has not gained this many metres in this many ticks, which is longer than a jump. */
const HEADWAY = { metres: 0.5, ticks: 60 };

/** Metres between a robot and a body or a hole at which it jumps over that. */
const HURDLE_DISTANCE = 1;

/** Metres that a robot must have dropped for a walk to end where it lands. */
const DROP = 1.6;

/** Ticks for which a key stays down after a portal, to get clear of its mouth. */
const CLEARING_TICKS = 10;

export function* hold(me: Player, intent: Intent, ticks: number): Ticks {
  for (let tick = 0; tick < ticks / me.body.pace; tick++) yield intent;
}

/** The aim that takes a load round to `way`: over the robot's head, since the other way would drag it through the floor. */
export function swungToward(me: Player, way: Vec): Vec {
  const { load, body, up } = me;
  const isBehind = load !== undefined && dot(unit(sub(load.position, body.position)), unit(way)) < -0.25;
  return isBehind && dot(up, unit(way)) > -0.25 ? up : way;
}

/** How a flight is steered: to one side for 1 or -1, not at all for 0, or to come down on a point. */
export type Steering = number | Vec;

/** Flies until it lands, or goes through a portal for the second time, as it does when it bobs or loops. */
export function* fly(me: Player, steering: Steering, ticks = LONGEST_FLIGHT): Ticks {
  const { crossings } = me.body;
  let stillTicks = 0;
  for (let tick = 0; tick < ticks / me.body.pace && me.robot.footing === null; tick++) {
    // A wind can pin it to a wall.
    stillTicks = isResting(me.body) ? stillTicks + me.body.pace : 0;
    if (me.body.crossings > crossings + 1 || stillTicks > CLEARING_TICKS) return;
    const side = typeof steering === 'number' ? steering : brakedSide(me, me.gapTo(steering));
    // A portal that has turned the held key round keeps it so until the key is let go.
    const isFree = me.robot.carried === null && me.body.crossings === crossings;
    // A load that is held overhead follows the robot down a hole.
    yield { move: me.toward(isFree ? side : 0), aim: me.up };
  }
}

function brakedSide(me: Player, gap: number): number {
  return Math.abs(gap) < ARRIVED * me.body.scale ? 0 : clamp(gap / (BRAKING_DISTANCE * me.body.scale), -1, 1);
}

/** Carries on out of the portal that it has just come through, and follows the flight. */
export function* emerge(me: Player, isWalking: boolean): Ticks {
  const isFromFloor = dot(unit(me.body.velocity), me.up) > 0.8;
  if (isWalking && !isFromFloor) {
    for (let tick = 0; tick < CLEARING_TICKS / me.body.pace; tick++) {
      yield { move: me.robot.held, aim: me.robot.carried ?? me.robot.held };
    }
  }
  yield* fly(me, 0);
}

export interface Gait {
  /** Metres short of the mark at which it stops. */
  readonly short?: number;
  /** Whether it jumps up to a mark that is above its feet. */
  readonly climbs?: boolean;
  /** Whether it jumps at an edge, and does not just drop. */
  readonly leaps?: boolean;
  /** Whether it gives up at an edge or a wall. */
  readonly stays?: boolean;
  /** A body that it may walk into. It jumps over others. */
  readonly meets?: number;
  /** Where it aims, if not ahead. */
  readonly aim?: Vec | undefined;
  /** Ends the walk early, as a success. */
  readonly until?: () => boolean;
}

/** Walks toward a mark, which may move, and jumps over what is in the way. Returns whether it got there. */
export function* goTo(me: Player, markOf: () => Vec | undefined, gait: Gait = {}): Ticks<boolean> {
  const { short = ARRIVED, climbs = false, leaps = true, stays = false, meets, aim, until } = gait;
  const { crossings, position: start } = me.body;
  const hurdles = me.usually(true);
  let [slowTicks, lastJump]: [number, Vec | null] = [0, null];
  let best = { gap: Infinity, tick: 0 };
  if (me.robot.carried !== null) yield {};
  for (let tick = 0; tick < LONGEST_WALK / me.body.pace; tick++) {
    const [{ body, robot }, mark] = [me, markOf()];
    if (until?.()) return true;
    if (mark === undefined) return false;
    if (body.crossings !== crossings) {
      yield* emerge(me, body.lastPortal !== null);
      return false;
    }
    const [gap, { scale }] = [me.gapTo(mark), body];
    const [side, isNear] = [Math.sign(gap) || 1, Math.abs(gap) <= short * scale];
    const isBelow = climbs && me.riseTo(mark) > LEVEL_WITH * scale;
    let jumps = robot.footing === null && leaps && robot.flight === 'stepped' && robot.airTicks <= 2 && !isNear;
    if (robot.footing) {
      if (isNear && !isBelow) return true;
      if (me.riseTo(start) > DROP * scale + radiusOf(body)) return false;
      const speed = dot(body.velocity, me.toward(side));
      slowTicks = Math.abs(speed) < BLOCKED.speed * scale * body.pace ? slowTicks + body.pace : 0;
      jumps =
        slowTicks > BLOCKED.ticks ||
        (isBelow && Math.abs(gap) < TAKE_OFF * scale) ||
        (hurdles && hasHurdle(me, side, Math.abs(gap), meets));
      const ahead = { ...body, position: addTimes(body.position, me.toward(side), scale) };
      if (stays && (jumps || (faceUnder(me.level, body) && !faceUnder(me.level, ahead)))) return false;
      if (Math.abs(gap) < best.gap - HEADWAY.metres * scale) best = { gap: Math.abs(gap), tick };
      if (tick - best.tick > HEADWAY.ticks / body.pace) return false;
      // A second jump from the same place would do no better.
      if (jumps && lastJump && distance(lastJump, body.position) < scale) return false;
      if (jumps) [slowTicks, lastJump] = [0, body.position];
    }
    const move = me.toward(isNear && short > ARRIVED ? 0 : brakedSide(me, gap));
    const facing = isNear || (me.load && robot.footing === null) ? me.slanted(side, 0.5) : me.toward(side);
    yield { move, aim: swungToward(me, aim ?? facing), pressed: jumps ? ['jump'] : [] };
  }
  return false;
}

/** Whether a body, or a hole of its own making, lies just ahead and short of the mark. */
function hasHurdle(me: Player, side: number, gap: number, meets: number | undefined): boolean {
  const { body, robot, state, level } = me;
  const reach = radiusOf(body) + (HURDLE_DISTANCE + (robot.hold ? 1 : 0)) * body.scale;
  const isAhead = (point: Vec, radius: number, within: number): boolean => {
    const ahead = side * me.gapTo(point);
    return ahead > 0 && ahead - radius < within && ahead + radius < gap && Math.abs(me.riseTo(point)) < body.scale;
  };
  const isLoose = ({ id }: Body): boolean => id !== body.id && id !== meets && id !== robot.hold?.body;
  return (
    state.bodies.some((other) => isLoose(other) && isAhead(other.position, radiusOf(other), reach)) ||
    worldOf(level, state).open.some(
      ({ at, normal, halfWidth, owner }) =>
        owner !== null && dot(normal, me.up) > 0.9 && isAhead(at, halfWidth, radiusOf(body)),
    )
  );
}

/** Walks one way until it meets a wall or drops off an edge. */
export function* sweep(me: Player, side: number, metres = 40): Ticks {
  const mark = addTimes(me.body.position, me.toward(side), metres * me.body.scale);
  yield* goTo(me, () => mark, { leaps: false });
}

export function* leap(me: Player, steering: Steering): Ticks {
  const side = typeof steering === 'number' ? steering : Math.sign(me.gapTo(steering));
  yield { move: me.toward(side), pressed: ['jump'] };
  yield* fly(me, steering);
}

/** Jumps as it lands, which keeps the speed of a fling. */
export function* skip(me: Player): Ticks {
  for (let tick = 0; tick < LONGEST_FLIGHT && me.robot.footing === null; tick++) yield { pressed: ['jump'] };
  yield* leap(me, Math.sign(dot(me.body.velocity, me.toward(1))));
}

/** Gets onto a ledge at its end, from the open side. */
export function* mount(me: Player, corner: Vec, outward: number): Ticks {
  const { scale } = me.body;
  const isUnder = me.riseTo(corner) > LEVEL_WITH * scale && -outward * me.gapTo(corner) < scale;
  const runUp = addTimes(corner, me.toward(outward), me.vary(1.6, 0.8, 3) * scale);
  if (isUnder) yield* goTo(me, () => runUp, { leaps: false });
  const landing = addTimes(corner, me.toward(outward), -0.6 * scale);
  yield* goTo(me, () => landing, { climbs: true });
}

/** Waits until a moving spot is within a jump, gets onto it, and rides. */
export function* board(me: Player, spotOf: () => Vec, station: Vec, patience: number): Ticks {
  const isInRange = (): boolean => {
    const [spot, { scale }] = [spotOf(), me.body];
    return Math.abs(me.gapTo(spot)) < 4 * scale && me.riseTo(spot) < 1.2 * scale && me.riseTo(spot) > -3 * scale;
  };
  yield* goTo(me, () => station, { leaps: false, until: isInRange });
  for (let tick = 0; tick < patience && !isInRange(); tick++) yield {};
  if (isInRange() && (yield* goTo(me, spotOf, { climbs: true, short: 0.5 }))) yield* hold(me, {}, patience / 2);
}

/** Waits until every thing has come to rest, and any door that they drive has moved. */
export function* settle(me: Player, mostTicks = 150): Ticks {
  let stillTicks = 0;
  for (let tick = 0; tick < mostTicks && stillTicks < 8; tick++) {
    stillTicks = me.state.bodies.every((body) => body.build.isJointed || isResting(body)) ? stillTicks + 1 : 0;
    yield {};
  }
}
