// A robot that shoves a cube, or another robot, along a floor is a problem in one dimension: the two go on together, less
// the floor's friction. planck's passes only close in on that answer, so this gives it directly.

import { ORDINARY } from '../level/surfaces.ts';
import type { Wall } from '../level/wall.ts';
import { addTimes, approach, cross, dot, leftOf, length, sub, times, type Vec, withPart } from '../maths/vec.ts';
import { ALMOST_ZERO, canReach, EASED, isSmooth, NO_FORCES, type Slide, slideOf } from './flat-walls.ts';
import { frictionBetween } from './friction.ts';
import { MAX_MASS_RATIO } from './mass-scaling.ts';
import { Settings } from './planck.ts';
import type { SolverBody } from './solver-body.ts';
import type { SolvedContact, SolverInput } from './solver-input.ts';

/** Metres by which the solver leaves two bodies to overlap, and past which it takes further passes to part them. */
const OVERLAP = { settled: Settings.linearSlop, most: 3 * Settings.linearSlop };

/** A cube lies flat if it is within this many radians of square, as the solver leaves one, and turns no faster than this a second. */
const FLAT = { tilt: 0.01, spin: 0.02 };

/** With a higher coefficient of friction, a cube that is pushed at its middle tips over. */
const MAX_FRICTION = 1;

function isFlatCube({ outline: { corners }, angle, spin, friction, backFriction, restitution }: SolverBody): boolean {
  const isSquare = corners.length === 4 && (corners[0] as Vec).x === 1;
  const tilt = angle - Math.round(angle / (Math.PI / 2)) * (Math.PI / 2);
  const isPlain = friction === backFriction && friction <= MAX_FRICTION && restitution === 0;
  return isSquare && isPlain && Math.abs(tilt) < FLAT.tilt && Math.abs(spin) < FLAT.spin;
}

/** The normal of a body's floor, if that is a plain, still one, it is pressed on it, and it lies against no other wall. */
function floorOf(body: SolverBody, { touches }: Slide<SolverBody>): Vec | null {
  if (touches.length !== 1) return null;
  const { against, normal, surface } = touches[0] as SolvedContact<SolverBody>;
  return surface === ORDINARY && !(against as Wall).velocity && dot(body.velocity, normal) < 0 ? normal : null;
}

/** Does what `solve` would for such a shove. For anything else it changes nothing, and returns null. */
export function solveShove<P extends SolverBody>(input: SolverInput<P>): SolvedContact<P>[] | null {
  const { solverBodies, seconds } = input;
  if (solverBodies.length !== 2 || input.cloneConstraints.length + input.jointConstraints.length > 0) return null;
  // Robots come before things in a group.
  const robot = solverBodies[0] as P;
  const load = solverBodies[1] as P;
  if (!isSmooth(robot) || !(isSmooth(load) || isFlatCube(load)) || !input.mayTouch(robot, load)) return null;
  if (Math.max(robot.mass, load.mass) > MAX_MASS_RATIO * Math.min(robot.mass, load.mass)) return null;

  const speed = Math.max(length(robot.velocity), length(load.velocity));
  const robotSlide = slideOf(input, robot, speed);
  const up = robotSlide && floorOf(robot, robotSlide);
  if (!robotSlide || !up) return null;
  const apart = sub(load.position, robot.position);
  const along = times(leftOf(up), Math.sign(cross(up, apart)));
  const overlap = robot.radius + load.radius - dot(apart, along);
  const halfSide = robot.radius * Math.abs((robot.outline.corners[0] as Vec).y);
  // Only a push through its centre can't turn it.
  if (overlap <= 0 || overlap > OVERLAP.most || Math.abs(dot(apart, up)) > halfSide) return null;
  const loadSlide = slideOf(input, load, speed);
  const loadUp = loadSlide && floorOf(load, loadSlide);
  if (!loadSlide || !loadUp || dot(up, loadUp) < 1 - ALMOST_ZERO) return null;

  const { robotSpeed, loadSpeed } = speedsAfter(robot, load, up, along);
  const eased = EASED * Math.max(0, overlap + (robotSpeed - loadSpeed) * seconds - OVERLAP.settled);
  const robotShare = load.mass / (robot.mass + load.mass);
  const robotEnd = addTimes(robotSlide.position, along, robotSpeed * seconds - eased * robotShare);
  const loadEnd = addTimes(loadSlide.position, along, loadSpeed * seconds + eased * (1 - robotShare));
  if (!canReach(robot, robotSlide, robotEnd, seconds) || !canReach(load, loadSlide, loadEnd, seconds)) return null;

  robot.position = robotEnd;
  robot.velocity = withPart(robotSlide.velocity, along, robotSpeed);
  load.position = loadEnd;
  load.velocity = withPart(loadSlide.velocity, along, loadSpeed);
  load.spin = 0;
  const push = { solverBody: robot, against: load, normal: times(along, -1), surface: ORDINARY, forces: NO_FORCES };
  return [push, robotSlide.touches[0] as SolvedContact<P>, loadSlide.touches[0] as SolvedContact<P>];
}

/** m/s in the direction `along`, which leads from the robot to its load. */
function speedsAfter(
  robot: SolverBody,
  load: SolverBody,
  up: Vec,
  along: Vec,
): { robotSpeed: number; loadSpeed: number } {
  const braking = frictionBetween(load, null, ORDINARY, () => 0) * load.mass * -dot(load.velocity, up);
  const robotSpeed = dot(robot.velocity, along);
  const loadSpeed = approach(dot(load.velocity, along), 0, braking / load.mass);
  if (robotSpeed <= loadSpeed) return { robotSpeed, loadSpeed };
  const momentum = robot.mass * robotSpeed + load.mass * dot(load.velocity, along);
  const together = approach(momentum, 0, braking) / (robot.mass + load.mass);
  return { robotSpeed: together, loadSpeed: together };
}
