import { SKIN } from '../engine/planck.ts';
import type { Joint } from '../level/joints.ts';
import { type Box, boxAround, overlaps } from '../maths/box.ts';
import { mapPoint } from '../maths/transform.ts';
import type { Mover } from './halves.ts';
import { outerRadius } from './outline.ts';

interface Spot {
  readonly index: number;
  readonly box: Box;
}

/**
 * Sorts movers into groups that cannot touch each other in this substep, directly or through a portal or joint. Each group is
 * solved alone, so a sleeping pile costs nothing while something else moves. Groups and their members keep the order
 * of `movers`: the result depends on where things are, and never on how they got there.
 */
export function groupsOf(movers: readonly Mover[], joints: readonly Joint[]): Mover[][] {
  const leaders = movers.map((_, index) => index);
  const leaderOf = (index: number): number => (leaders[index] === index ? index : leaderOf(leaders[index] as number));
  const unite = (one: number, other: number): void => {
    const [a, b] = [leaderOf(one), leaderOf(other)];
    leaders[Math.max(a, b)] = Math.min(a, b);
  };

  for (const { anchors } of joints) {
    const [a = -1, b = -1] = anchors.map((anchor) => movers.findIndex(({ body }) => body.id === anchor.body));
    if (a >= 0 && b >= 0) unite(a, b);
  }
  const spots = movers.flatMap(spotsOf).sort((a, b) => a.box.left - b.box.left);
  for (const [rank, spot] of spots.entries()) {
    for (let next = rank + 1; next < spots.length; next++) {
      const other = spots[next] as Spot;
      if (other.box.left > spot.box.right) break;
      if (overlaps(spot.box, other.box)) unite(spot.index, other.index);
    }
  }

  const groups: Mover[][] = movers.map(() => []);
  for (const [index, mover] of movers.entries()) groups[leaderOf(index)]?.push(mover);
  return groups.filter((group) => group.length > 0);
}

function spotsOf({ body, straddled }: Mover, index: number): Spot[] {
  const radius = outerRadius(body);
  const spots = [{ index, box: boxAround(body.position, body.position, radius + SKIN) }];
  for (const { link } of straddled) {
    const centre = mapPoint(link.transform, body.position);
    spots.push({ index, box: boxAround(centre, centre, radius * link.scale + SKIN) });
  }
  return spots;
}
