import { type Grid, invert, isSolidAt, mapPoint, type Vec } from '@throughline/sim';
import { unproject } from './perspective.ts';
import { sidesOf, valueAt } from './polygon.ts';
import { ownOutline, type SpaceNode } from './tree.ts';

/** The point of the level that is drawn at a point of the real room: itself, unless a portal's view lies over it. */
export function pointSeenAt(root: SpaceNode, grid: Grid, drawnAt: Vec): Vec {
  // Searches from front to back: a node's own air covers its children, and they cover its walls.
  const seenIn = (node: SpaceNode): Vec | null => {
    const flat = unproject(node.perspective, drawnAt);
    if (flat === null) return null;
    const point = mapPoint(invert(node.transform), flat);
    const isInside = sidesOf(ownOutline(node)).every((side) => valueAt(side, point) >= 0);
    if (isInside && !isSolidAt(grid, point)) return point;
    return node.children.map(seenIn).findLast((seen) => seen !== null) ?? (isInside ? point : null);
  };
  return seenIn(root) ?? drawnAt;
}
