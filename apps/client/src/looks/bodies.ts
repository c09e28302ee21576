import { isOpen, type SceneBody, vec } from '@throughline/sim';
import { acrossPortals } from '@throughline/spaces';
import { COLOUR, familyOf } from '../art/palette.ts';
import type { Sight } from '../view/sight.ts';
import type { Moods } from './moods.ts';
import type { Pen } from './pen.ts';
import { drawRobot, drawStreaks } from './robot.ts';

/** How far a body's picture reaches from its centre, in its own sizes: streaks trail furthest. */
const PICTURE_REACH = 2.3;

/** Draws the players' own robots last, so that nothing hides them. */
export function drawBodies(pen: Pen, { scene, seats, settings }: Sight, moods: Moods): void {
  const open = scene.portals.filter(isOpen);
  for (const body of scene.bodies.toSorted((a, b) => Number(seats.includes(a.id)) - Number(seats.includes(b.id)))) {
    const whole = pen.blank();
    const robot = scene.robots.find(({ seat }) => seat === body.id);
    if (!settings.reducedMotion) drawStreaks(whole, body, robot ? familyOf(robot.seat).robot : COLOUR.cube);
    if (robot) drawRobot(whole, body, robot, moods.of(robot.seat));
    else if (body.kind === 'plank') drawPlank(whole, body);
    else drawCube(whole, body, scene.robots.find(({ hold }) => hold?.body === body.id)?.seat);
    pen.sprites.push(
      ...acrossPortals(whole.sprites, body.position, body.size * (PICTURE_REACH + body.aspect / 2), open),
    );
  }
}

function drawCube(pen: Pen, { position, angle, size, mirrored }: SceneBody, holder: number | undefined): void {
  const cube = pen.moved(position, angle, mirrored ? -size : size, size);
  if (holder !== undefined) cube.stamp('glow', { size: 2.6, tint: familyOf(holder).robot });
  cube.stamp('cube');
}

function drawPlank(pen: Pen, { position, angle, size, aspect }: SceneBody): void {
  const plank = pen.moved(position, angle, size);
  const end = aspect / 2;
  plank.line(vec(-end, 0), vec(end, 0), 1, { tint: COLOUR.ink });
  plank.line(vec(0.2 - end, 0), vec(end - 0.2, 0), 0.62, { tint: COLOUR.steel });
  plank.line(vec(0.9 - end, 0), vec(end - 0.9, 0), 0.62, { tint: COLOUR.cube });
}
