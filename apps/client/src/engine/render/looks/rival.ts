import { addTimes, type Level, type Scene, vec } from '@throughline/sim';
import { isArmed } from '../../input/usable.ts';
import { portalColour } from '../art/palette.ts';
import { angleOf, type Pen } from '../art/pen.ts';
import type { Moods } from './moods.ts';
import { drawRobot } from './robot.ts';
import { drawThing } from './things.ts';

/** How solid a ghost is: enough to follow, and too little to take for a partner. */
const OPACITY = 0.4;

/** The ghost of a replay that is being raced: its robots, what they carry, and a dotted line for each of their portals. */
export function drawRival(solid: Pen, level: Level, { bodies, robots, portals }: Scene, moods: Moods): void {
  const pen = solid.faded(OPACITY);
  for (const body of bodies) {
    const robot = robots.find(({ seat }) => seat === body.id);
    if (robot) drawRobot(pen, body, robot, moods.of(robot.seat), isArmed(level, robot.seat));
    else if (robots.some(({ hold }) => hold?.body === body.id)) drawThing(pen, body);
  }
  for (const { id, owner, at, normal, halfWidth } of portals) {
    if (owner === null) continue;
    const mouth = solid.moved(addTimes(at, normal, 0.15), angleOf(normal));
    for (let dot = -3; dot <= 3; dot++)
      mouth.stamp('dot', { at: vec(0, (halfWidth * dot) / 3), size: 0.2, tint: portalColour(owner, id), alpha: 0.7 });
  }
}
