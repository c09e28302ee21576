import { addTimes, type Level, type Scene, tweaked, vec } from '@throughline/sim';
import { isArmed } from '../../input/usable.ts';
import { portalColour } from '../art/palette.ts';
import { angleOf, type SpriteBatch } from '../art/sprite-batch.ts';
import { drawRobot } from './robot.ts';
import type { RobotAnimator } from './robot-animator.ts';
import { drawThing } from './things.ts';

/** The ghost's opacity: enough to follow, and too little to mistake it for a partner. */
const OPACITY = 0.4;

/** The ghost of a replay that is being raced: its robots, what they carry, and a dotted line for each of their portals. */
export function drawRival(
  solid: SpriteBatch,
  level: Level,
  { bodies, robots, portals, tweaks }: Scene,
  animator: RobotAnimator,
): void {
  const batch = solid.faded(OPACITY);
  for (const body of bodies) {
    const robot = robots.find(({ seat }) => seat === body.id);
    if (robot) drawRobot(batch, body, robot, animator.of(robot.seat), isArmed(tweaked(level, tweaks), robot.seat));
    else if (robots.some(({ hold }) => hold?.body === body.id)) drawThing(batch, body);
  }
  for (const { id, owner, at, normal, halfWidth } of portals) {
    if (owner === null) continue;
    const mouth = solid.moved(addTimes(at, normal, 0.15), angleOf(normal));
    for (let dot = -3; dot <= 3; dot++)
      mouth.draw('dot', { at: vec(0, (halfWidth * dot) / 3), size: 0.2, tint: portalColour(owner, id), alpha: 0.7 });
  }
}
