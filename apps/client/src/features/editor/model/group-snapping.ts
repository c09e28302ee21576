// Snapping for several elements that move together. They all get one offset, so the group keeps its shape.

import {
  add,
  between,
  distance,
  type Element,
  facingFromDegrees,
  isSolidAt,
  kindOf,
  type Mount,
  spanOfMount,
  spansOverlap,
  sub,
  type Terrain,
  times,
  toVec,
  type Vec,
  vec,
  type WallSpan,
  ZERO,
} from '@throughline/sim';
import { type LevelDoc, terrainIn, toPoint } from '../../../session/levels/level-doc.ts';
import { ridesOn } from './riders.ts';
import { mountsOf } from './shapes.ts';
import { GRID, onGrid, wallSpotNear } from './snapping.ts';

/** Whether one part of a group would be well placed, were the group moved by an offset. */
type Fit = (by: Vec) => boolean;

/** The offsets that are tried round a spot, in steps of a grid: three each way. */
const AROUND = Array.from({ length: 49 }, (_, index) => vec((index % 7) - 3, Math.floor(index / 7) - 3));

/** The part of the way to its centre by which a corner is drawn in, so that touching a wall is not being in it. */
const INSET = 0.02;

/** A pair with an end on a platform goes where the platform does, and finds a wall for its other end afterwards. */
const wallMountsOf = (group: readonly Element[]): Mount[] =>
  group.filter((element) => ridesOn(element).length === 0).flatMap(mountsOf);

/** The offset near `wanted` that leaves most of a dragged group's mounts on walls. Other overlaps are ignored. */
export function dragOffset(doc: LevelDoc, group: readonly Element[], wanted: Vec): Vec {
  const fits = wallMountsOf(group).map((mount) => onWall(terrainIn(doc), mount, []));
  return bestOf(around(wanted, GRID), wanted, fits);
}

/**
 * The offset near `wanted` at which a group from `source` best fits `doc`: on free walls, out of the rock, and not hidden
 * behind its originals. It is in whole tiles, so that what lined up with the tiles still does.
 */
export function pasteOffset(doc: LevelDoc, source: LevelDoc, group: readonly Element[], wanted: Vec): Vec {
  const fitsIn = (terrain: Terrain, taken: readonly WallSpan[]): Fit[] => [
    ...wallMountsOf(group).map((mount) => onWall(terrain, mount, taken)),
    ...group.flatMap(pointsInAir).map((point) => (by: Vec) => !isSolidAt(terrain.grid, add(point, by))),
  ];
  // Ignore the parts that were already badly placed in the source, such as a cube that is part-way in a portal.
  const wasFit = fitsIn(terrainIn(source), []).map((fit) => fit(ZERO));
  const terrain = terrainIn(doc);
  const taken = doc.elements
    .flatMap(mountsOf)
    .map((mount) => spanOfMount(terrain.faces, mount))
    .filter((seating) => 'face' in seating);
  const fits = [...fitsIn(terrain, taken).filter((_, index) => wasFit[index]), ...apartFrom(doc, group)];

  // The walls may be far from the pointer, so the search also goes to one for each way that the group's mounts face.
  const spots = [onGrid(wanted, 1)];
  for (const mount of new Map(wallMountsOf(group).map((one) => [one.facing, one])).values()) {
    const [at, facing] = [toVec(mount.at), facingFromDegrees(mount.facing)];
    const seat = wallSpotNear(terrain.faces.all, add(at, spots.at(-1) as Vec), mount.width, taken, facing);
    if (seat) spots.push(onGrid(sub(seat.at, at), 1));
  }
  const offsets = spots.flatMap((spot) => around(spot, 1));
  return bestOf(offsets, wanted, fits);
}

const around = (spot: Vec, step: number): Vec[] => AROUND.map((steps) => add(spot, times(steps, step)));

/** Of the offsets with the fewest badly placed parts, the nearest to `wanted`. */
function bestOf(offsets: readonly Vec[], wanted: Vec, fits: readonly Fit[]): Vec {
  let best = { by: wanted, misfits: Infinity };
  for (const by of offsets.toSorted((a, b) => distance(a, wanted) - distance(b, wanted))) {
    const misfits = fits.filter((fit) => !fit(by)).length;
    if (misfits < best.misfits) best = { by, misfits };
    if (misfits === 0) break;
  }
  return best.by;
}

function onWall({ faces }: Terrain, mount: Mount, taken: readonly WallSpan[]): Fit {
  return (by) => {
    const seating = spanOfMount(faces, { ...mount, at: toPoint(add(toVec(mount.at), by)) });
    return 'face' in seating && !taken.some((other) => spansOverlap(seating, other));
  };
}

function pointsInAir(element: Element): Vec[] {
  const { mounts, joint, outline } = kindOf(element);
  if (!('at' in element) || mounts || joint) return [];
  const centre = toVec(element.at);
  return [centre, ...(outline?.(element) ?? []).map((corner) => between(corner, centre, INSET))];
}

function apartFrom(doc: LevelDoc, group: readonly Element[]): Fit[] {
  const spotOf = (element: Element, by: Vec): string[] =>
    'at' in element ? [`${element.type} ${toPoint(add(toVec(element.at), by))}`] : [];
  const taken = new Set(doc.elements.flatMap((element) => spotOf(element, ZERO)));
  return group.map((element) => (by) => !spotOf(element, by).some((spot) => taken.has(spot)));
}
