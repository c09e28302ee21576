import { between, limitLength, sub, times } from '../maths/vec.ts';
import { wake } from '../model/body.ts';
import type { Robot } from '../model/robot.ts';
import type { World } from '../model/world.ts';

/** How fast a dragged body closes on the pointer, per second. */
const FOLLOW_RATE = 12;

/** m/s: a hard throw, and slow enough that a body held against a wall or a joint stays calm. */
const MAX_DRAG_SPEED = 30;

/** The share of the way to the wanted velocity that it goes in a tick, and of its spin that it loses. */
const STIFFNESS = 0.6;

/** Pulls what a player is dragging toward their pointer. After a portal it flies on freely, until they let go and take it anew. */
export function pullTether(world: World, robot: Robot): void {
  const { tether } = robot;
  const body = tether && world.state.bodies.find(({ id }) => id === tether.body);
  if (!tether || !body || body.crossings !== tether.crossings) return;
  const wanted = limitLength(times(sub(tether.to, body.position), FOLLOW_RATE), MAX_DRAG_SPEED);
  body.velocity = between(body.velocity, wanted, STIFFNESS);
  body.spin *= 1 - STIFFNESS;
  wake(body);
  world.aloft.push(body);
  if (body.id === robot.seat) Object.assign(robot, { footing: null, flight: 'flung' });
}
