import { isOpen, TICK_SECONDS } from '@throughline/sim';
import { isArmed } from '../../input/usable.ts';
import { familyOf } from '../art/palette.ts';
import type { SpriteBatch } from '../art/sprite-batch.ts';
import type { RenderInput } from '../render-input.ts';
import { colouredAcrossPortals } from './colour-and-hour.ts';
import { drawAsEcho, isEcho } from './echo.ts';
import { drawPace } from './pace.ts';
import { drawRobot } from './robot.ts';
import type { RobotAnimator } from './robot-animator.ts';
import { drawThing } from './things.ts';
import { drawSpeedLines } from './trails.ts';

/** How far a body's picture reaches from its centre, in its own sizes: speed lines trail furthest. */
const PICTURE_REACH = 2.3;

/** Draws the players' own robots last, so that nothing hides them. */
export function drawBodies(
  batch: SpriteBatch,
  { level, scene, seats, settings, echoes }: RenderInput,
  animator: RobotAnimator,
  seconds: number,
): void {
  const open = scene.portals.filter(isOpen);
  for (const body of scene.bodies.toSorted((a, b) => Number(seats.includes(a.id)) - Number(seats.includes(b.id)))) {
    const whole = batch.blank();
    const robot = scene.robots.find(({ seat }) => seat === body.id);
    if (!settings.reducedMotion) drawSpeedLines(whole, body, seconds);
    const holder = scene.robots.find(({ hold }) => hold?.body === body.id);
    if (holder) whole.draw('glow', { at: body.position, size: 2.6 * body.size, tint: familyOf(holder.seat).robot });
    const draw = (into: SpriteBatch): void =>
      robot ? drawRobot(into, body, robot, animator.of(body.id), isArmed(level, body.id)) : drawThing(into, body);
    if (isEcho({ echoes, seats }, body.id)) drawAsEcho(whole, body, settings.reducedMotion ? null : seconds, draw);
    else draw(whole);
    drawPace(whole, body, settings.reducedMotion ? null : scene.tick * TICK_SECONDS);
    const reach = body.size * (PICTURE_REACH + body.aspect / 2);
    batch.sprites.push(...colouredAcrossPortals(whole, level, body, reach, open));
  }
}
