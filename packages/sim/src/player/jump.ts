// Speeds and times here are for a robot of scale 1 and pace 1.

import { addTimes, dot, sub, times, ZERO } from '../maths/vec.ts';
import { type Body, upOf, wake } from '../model/body.ts';
import type { Footing, Robot } from '../model/robot.ts';
import type { World } from '../model/world.ts';
import { TICK_SECONDS } from '../time.ts';
import { footholdOf, leaveGround } from './footing.ts';
import { moveWithLoad, paceWithLoad } from './grip.ts';
import { type Input, isHeld, isPressed } from './input.ts';

/** m/s: 1.5 m high under the usual 20 m/s², which clears one tile or a partner, and never two tiles. */
const JUMP_SPEED = Math.sqrt(2 * 20 * 1.5);

/** The share of its rising speed that a jump keeps when the key is let go. */
const SHORT_HOP = 0.5;

/** A jump may come this many ticks after an edge, or this many before a landing. People miss by about 100 ms. */
const COYOTE_TICKS = 6;
const JUMP_BUFFER_TICKS = 7;

/** Starts a jump on a press of the key, and cuts it short if the key is let go. */
export function jump(world: World, robot: Robot, body: Body, input: Input): void {
  const up = upOf(body);
  robot.jumpTicks = isPressed(input, 'jump') ? JUMP_BUFFER_TICKS : Math.max(0, robot.jumpTicks - body.pace);
  if (robot.jumpTicks > 0 && robot.flight === 'stepped' && robot.airTicks <= COYOTE_TICKS) {
    // Platforms move after bodies, so a robot leaving one that is going down is raised by a tick of its descent to clear it.
    const sinking = Math.min(0, dot(robot.ride, up));
    if (robot.footing) body.position = addTimes(body.position, up, -sinking * TICK_SECONDS);
    leaveGround(world, robot);
    if (robot.takeOff) pushOff(world, robot, body, robot.takeOff);
  } else if (robot.flight === 'rising' && !isHeld(input, 'jump')) {
    const rising = dot(sub(body.velocity, robot.takeOff?.velocity ?? ZERO), up);
    if (rising > 0) moveWithLoad(world, robot, times(up, (SHORT_HOP - 1) * rising));
    robot.flight = 'jumped';
  }
}

/** The legs lift a robot's load with it, so that it jumps as high with full hands. */
function pushOff(world: World, robot: Robot, body: Body, ground: Footing): void {
  const up = upOf(body);
  // A late jump gains nothing from a body that tossed the robot: that is no longer there to push against.
  const groundUpSpeed = Math.min(dot(ground.velocity, up), robot.airTicks > 0 && ground.body !== null ? 0 : Infinity);
  const speed = JUMP_SPEED * body.scale * paceWithLoad(world, robot);
  const change = Math.max(0, groundUpSpeed + speed - dot(body.velocity, up));
  const liftedMass = moveWithLoad(world, robot, times(up, change));
  // The push is capped, so that a light body underfoot gains no more speed than the robot does.
  const foothold = footholdOf(world, body, ground);
  foothold?.push(times(up, -change * Math.min(liftedMass, foothold.massAlong(up))));
  body.owed = 0;
  Object.assign(robot, { flight: 'rising', jumpTicks: 0 });
  wake(body);
  world.state.events.push({ type: 'jump', body: body.id });
}
