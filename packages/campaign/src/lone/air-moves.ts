// The ways to steer a flight. Distances and speeds are for a robot of scale 1 and pace 1, and grow with it.

import {
  castRay,
  distance,
  dot,
  facingVector,
  gravityOn,
  length,
  sub,
  unit,
  type Vec,
  withPart,
} from '@throughline/sim';
import { faceBelow } from './floors.ts';
import { nearest, otherPortals, placesOf, STOPS } from './landmarks.ts';
import type { Move, Player } from './player.ts';
import { formOf, speedBandOf } from './situation.ts';
import { pointOf, shotContextOf } from './targets.ts';
import type { Steering } from './walking.ts';
import { fly, hold, leap } from './walking.ts';

/** m/s: about what steering and a jump give. They only rank the moves, which are then played for real. */
const [STEERING_SPEED, JUMPING_SPEED] = [7, 7.5];

/** Ticks after an edge for which a jump is sure to work. */
const GRACE_TICKS = 4;

/** Metres below its feet at which something is worth steering onto, and how many such are planned for. */
const [BELOW, LANDINGS] = [2, 3];

/** Ticks that it takes to steer out of a wind. */
const LEAVING_TICKS = 25;

/** Metres from an exit within which a flight may pass through it. */
const BY_EXIT = 2.5;

export interface AirMove {
  readonly move: Move;
  /** Words for how it is expected to end. */
  readonly outcome: string;
  /** The floor that it is expected to end on, if that is known. */
  readonly floor?: string | undefined;
}

/** The moves that are worth making once from a point in a flight. */
export function movesInAir(me: Player, isInWind: boolean): AirMove[] {
  const { robot, body } = me;
  const onward = Math.sign(dot(body.velocity, me.toward(1))) || 1;
  const canJump = robot.footing !== null || (robot.flight === 'stepped' && robot.airTicks <= GRACE_TICKS);
  const isBelow = (point: Vec): boolean =>
    Math.abs(me.gapTo(point)) < BELOW - me.riseTo(point) && me.riseTo(point) < -BELOW;
  const points = [...placesOf(me, STOPS), ...otherPortals(me), ...floorPanels(me)].filter(isBelow);
  const landings = nearest(me, points, (point) => point, LANDINGS);
  const plan = (steering: Steering, jumps: boolean): AirMove => {
    const { floor, outcome } = outcomeOf(me, steering, jumps);
    const move: Move = (one) => (jumps ? leap(one, steering) : fly(one, steering));
    return { move, floor, outcome: `${me.seat} ${formOf(body)} ${outcome}` };
  };
  if (isInWind) {
    const [heading, below] = [
      unit(body.velocity),
      faceBelow(me.level, body.position, facingVector(body.down), Infinity),
    ];
    const dropOut: Move = function* (one) {
      yield* hold(one, { move: facingVector(body.down) }, LEAVING_TICKS);
      yield* fly(one, 0);
    };
    const rider = `${me.seat} ${formOf(body)} ${Math.round(heading.x)},${Math.round(heading.y)}`;
    const floor = below && me.context.floors.stretchOf(below, body.position);
    const isUpright = Math.abs(dot(heading, me.up)) > 0.5;
    return [
      { move: (one) => fly(one, 0), outcome: `${rider} rides` },
      ...(isUpright ? [plan(1, false), plan(-1, false)] : [{ move: dropOut, outcome: `${rider} ${floor}` }]),
    ];
  }
  return [
    ...(canJump ? [onward, ...landings] : []).map((steering) => plan(steering, true)),
    ...(robot.footing ? [] : [0, onward, -onward, ...landings]).map((steering) => plan(steering, false)),
  ];
}

/** The nearest point of each panel that faces up. */
function floorPanels(me: Player): Vec[] {
  const context = shotContextOf(me.level, me.state);
  const floors = me.context.targets.filter(({ facing }) => dot(facingVector(facing), me.up) > 0.5);
  const points = floors.map((target) => [target.panel, pointOf(context, target)] as const);
  return [...new Map(nearest(me, points, ([, point]) => point, Infinity).reverse()).values()];
}

/** The floor that it would come down on, and how fast if a portal could be there. */
function outcomeOf(me: Player, steering: Steering, jumps: boolean): Omit<AirMove, 'move'> {
  const { body, up, level, context, robot } = me;
  const [right, own] = [me.toward(1), body.scale * body.pace];
  const launch = jumps ? withPart(body.velocity, up, JUMPING_SPEED * own) : body.velocity;
  const bandAt = (point: Vec): number => {
    const fall = 2 * dot(gravityOn(body, level.file.gravity), sub(point, body.position));
    return speedBandOf(body, Math.sqrt(Math.max(0, dot(launch, up) ** 2 + fall)));
  };
  if (typeof steering !== 'number') {
    const line = sub(steering, body.position);
    const ray = { from: body.position, direction: unit(line), reach: length(line) - 1 };
    const isInSight = castRay(level.grid, [], ray, () => true) === null;
    return { outcome: `${steering.x},${steering.y} ${bandAt(steering)} ${isInSight}` };
  }
  const drift = dot(launch, right);
  const keepsDrift = Math.abs(drift) > STEERING_SPEED * own || (steering === 0 && robot.flight === 'flung');
  const velocity =
    keepsDrift && steering * drift >= 0 ? launch : withPart(launch, right, steering * STEERING_SPEED * own);
  const path = context.flights.pathOf(me.state, { ...body, velocity });
  const last = path.at(-1) as Vec;
  const down = facingVector(body.down);
  const hit = castRay(level.grid, [], { from: last, direction: down, reach: Infinity }, () => true);
  const face = faceBelow(level, last, down, Infinity);
  const isLively =
    hit && (hit.tile?.material === 'bouncy' || context.findSpot(shotContextOf(level, me.state), hit.point));
  const passesExit = placesOf(me, ['exit']).some((exit) => path.some((point) => distance(point, exit) < BY_EXIT));
  // A flight that meets a wall may yet slide up it, or catch a ledge.
  const wall = hit && hit.distance > BELOW * body.scale ? Math.round(dot(last, up) / BELOW) : '';
  const floor = face && context.floors.stretchOf(face, last);
  return { floor, outcome: `${floor} ${hit && isLively ? bandAt(hit.point) : ''} ${passesExit} ${wall}` };
}
