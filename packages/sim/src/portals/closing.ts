import { wake } from '../bodies/body.ts';
import { extentAlong } from '../bodies/outline.ts';
import { SKIN } from '../engine/planck.ts';
import { castRay } from '../level/ray.ts';
import { addTimes, distance } from '../maths/vec.ts';
import type { World } from '../world.ts';
import { heightOver, type OpenPortal } from './portal.ts';
import { admits, straddles } from './straddle.ts';

/**
 * Readies the bodies for a tick in which portals may have moved or closed. `before` is what was open until now. A body
 * caught in a mouth that has gone is put out on the side where its centre is.
 */
export function clearMouths(world: World, before: readonly OpenPortal[]): void {
  const gone = before.filter((old) => !world.open.some(({ id, at }) => id === old.id && distance(at, old.at) === 0));
  for (const body of world.state.bodies) {
    wake(body);
    for (const portal of gone.filter((old) => admits(old, body) && straddles(body, old))) {
      const [extent, height] = [extentAlong(body, portal.normal), heightOver(portal, body.position)];
      const ray = { from: body.position, direction: portal.normal, reach: 2 * extent };
      const room = castRay(world.level.grid, world.barriers, ray, () => true)?.distance ?? Infinity;
      // In a gap too narrow for it, the middle is as clear as it can get.
      const push = Math.min(extent + SKIN - height, (room - height) / 2);
      if (push > 0) body.position = addTimes(body.position, portal.normal, push);
    }
  }
}
