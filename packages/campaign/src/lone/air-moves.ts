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
import { fly, leap } from './walking.ts';

/** m/s: about what steering and a jump give. They only rank the moves, which are then played for real. */
const [STEERING_SPEED, JUMPING_SPEED] = [7, 7.5];

/** Ticks after an edge for which a jump is sure to work. */
const GRACE_TICKS = 4;

/** Metres below its feet at which something is worth steering onto, and how many such are planned for. */
const [BELOW, LANDINGS] = [2, 3];

/** Metres from an exit within which a flight may pass through it. */
const BY_EXIT = 2.5;

/** The moves that are worth making once from a point in a flight, each with words for how it is expected to end. */
export function movesInAir(me: Player): { move: Move; outcome: string }[] {
  const { robot, body } = me;
  const onward = Math.sign(dot(body.velocity, me.toward(1))) || 1;
  const canJump = robot.footing !== null || (robot.flight === 'stepped' && robot.airTicks <= GRACE_TICKS);
  const isBelow = (point: Vec): boolean =>
    Math.abs(me.gapTo(point)) < BELOW - me.riseTo(point) && me.riseTo(point) < -BELOW;
  const points = [...placesOf(me, STOPS), ...otherPortals(me), ...floorPanels(me)].filter(isBelow);
  const landings = nearest(me, points, (point) => point, LANDINGS);
  const plan = (steering: Steering, jumps: boolean): { move: Move; outcome: string } => ({
    move: (one) => (jumps ? leap(one, steering) : fly(one, steering)),
    outcome: `${me.seat} ${formOf(body)} ${outcomeOf(me, steering, jumps)}`,
  });
  return [
    ...(canJump ? [onward, ...landings] : []).map((steering) => plan(steering, true)),
    ...(robot.footing ? [] : [onward, -onward, 0, ...landings]).map((steering) => plan(steering, false)),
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
function outcomeOf(me: Player, steering: Steering, jumps: boolean): string {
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
    return `${steering.x},${steering.y} ${bandAt(steering)} ${castRay(level.grid, [], ray, () => true) === null}`;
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
  return `${face && context.floors.stretchOf(face, last)} ${hit && isLively ? bandAt(hit.point) : ''} ${passesExit} ${wall}`;
}
