import { add, addTimes, isOpen, type Scene, type SceneBody, vec } from '@throughline/sim';
import { acrossPortals } from '@throughline/spaces';
import { COLOUR, familyOf } from '../art/palette.ts';
import type { Effects } from './effects.ts';
import type { Pen } from './pen.ts';
import { drawRobot, drawStreaks } from './robot.ts';

/** How far a body's picture reaches from its centre, in its own sizes: streaks trail furthest. */
const PICTURE_REACH = 2.3;

/** Draws the player's own robot last, so that nothing hides it. */
export function drawBodies(pen: Pen, scene: Scene, ownSeat: number | null, effects: Effects, seconds: number): void {
  const open = scene.portals.filter(isOpen);
  for (const body of scene.bodies.toSorted((a, b) => Number(a.id === ownSeat) - Number(b.id === ownSeat))) {
    const whole = pen.blank();
    const robot = scene.robots.find(({ seat }) => seat === body.id);
    drawStreaks(whole, body, robot ? familyOf(robot.seat).robot : COLOUR.cube);
    if (robot) drawRobot(whole, body, robot, effects.moodOf(robot.seat, seconds));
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
  plank.stamp('block', { width: aspect, height: 1, tint: COLOUR.ink });
  plank.stamp('block', { width: aspect - 0.35, height: 0.65, tint: COLOUR.cube });
  for (const side of [-1, 1]) {
    plank.stamp('block', { at: vec(side * (aspect / 2 - 0.55), 0), width: 0.75, height: 0.65, tint: COLOUR.steel });
  }
}

const SEAT_TAGS = ['seat0', 'seat1', 'seat2', 'seat3'] as const;

/** Metres from the robot to each dot of its aim. */
const AIM_DOTS = [1.5, 2, 2.5, 3];

/** Who is who, where the player aims, and what they could pick up. */
export function drawLabels(pen: Pen, scene: Scene, ownSeat: number): void {
  const above = ({ position, size }: SceneBody): Pen => pen.moved(add(position, vec(0, size / 2 + 0.75)));
  for (const { seat, aim, canGrab, hold } of scene.robots) {
    const body = scene.bodies.find(({ id }) => id === seat) as SceneBody;
    const tint = familyOf(seat).robot;
    above(body).stamp(seat === ownSeat ? 'you' : (SEAT_TAGS[seat] ?? 'you'), { tint, alpha: 0.92 });
    if (seat !== ownSeat || hold) continue;
    for (const [index, metres] of AIM_DOTS.entries()) {
      pen.stamp('dot', { at: addTimes(body.position, aim, metres), size: 0.15, tint, alpha: 0.9 - 0.18 * index });
    }
    const within = scene.bodies.find(({ id }) => id === canGrab);
    if (within) above(within).stamp('grabKey', { at: vec(0, -0.15) });
  }
}
