import { isOpen } from '@throughline/sim';
import { acrossPortals } from '@throughline/spaces';
import { isArmed } from '../../input/usable.ts';
import { COLOUR, familyOf } from '../art/palette.ts';
import type { Pen } from '../art/pen.ts';
import type { RenderInput } from '../render-input.ts';
import type { Moods } from './moods.ts';
import { drawRobot, drawStreaks } from './robot.ts';
import { drawThing } from './things.ts';

/** How far a body's picture reaches from its centre, in its own sizes: streaks trail furthest. */
const PICTURE_REACH = 2.3;

/** Draws the players' own robots last, so that nothing hides them. */
export function drawBodies(pen: Pen, { level, scene, seats, settings }: RenderInput, moods: Moods): void {
  const open = scene.portals.filter(isOpen);
  for (const body of scene.bodies.toSorted((a, b) => Number(seats.includes(a.id)) - Number(seats.includes(b.id)))) {
    const whole = pen.blank();
    const robot = scene.robots.find(({ seat }) => seat === body.id);
    if (!settings.reducedMotion) drawStreaks(whole, body, robot ? familyOf(robot.seat).robot : COLOUR.cube);
    const holder = scene.robots.find(({ hold }) => hold?.body === body.id);
    if (holder) whole.stamp('glow', { at: body.position, size: 2.6 * body.size, tint: familyOf(holder.seat).robot });
    if (robot) drawRobot(whole, body, robot, moods.of(robot.seat), isArmed(level, robot.seat));
    else drawThing(whole, body);
    pen.sprites.push(
      ...acrossPortals(whole.sprites, body.position, body.size * (PICTURE_REACH + body.aspect / 2), open),
    );
  }
}
