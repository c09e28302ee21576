// The level as wires and pips see it: square cells, each of a kind, and some taken by an element.

import {
  addTimes,
  type Box,
  between,
  distance,
  type Element,
  type Grid,
  isSolidAt,
  type Level,
  outOfWall,
  type Segment,
  tileAt,
  toVec,
  type Vec,
  vec,
  ZERO,
} from '@throughline/sim';
import { isHidden, presentationOf } from '../../../elements/registry.ts';
import { steps } from '../../themes/shared/random.ts';

/** Metres on a side of a cell. */
export const CELL = 0.5;

/** Metres inside the wall at which a wire meets something mounted. */
const BURIED = { switch: 0.62, emitter: 0.2 };

/**
 * `facing` is metal beside the air, and `skirting` is air beside a wall. `special` is a tile that must stay in sight.
 * `deep` rock is so far from any room that it may lie outside the land, and be drawn as sky.
 */
type GroundKind = 'facing' | 'rock' | 'deep' | 'special' | 'skirting' | 'air';

const AROUND = [-1, 0, 1].flatMap((x) => [-1, 0, 1].map((y) => vec(x, y)));

/** A number for the cell that a point is in. */
export const cellOf = ({ x, y }: Vec): number => Math.floor(y / CELL) * 8192 + Math.floor(x / CELL);

const known = new WeakMap<Grid, Map<number, GroundKind>>();

/** `point` is the middle of a cell. The editor asks about the same cells after every edit, so answers are kept. */
export function groundAt(grid: Grid, point: Vec): GroundKind {
  const kinds = known.get(grid) ?? new Map<number, GroundKind>();
  const kind = kinds.get(cellOf(point)) ?? survey(grid, point);
  known.set(grid, kinds.set(cellOf(point), kind));
  return kind;
}

function survey(grid: Grid, point: Vec): GroundKind {
  // Over a level there may be only sky.
  if (point.y >= grid.height) return 'air';
  const isRock = (at: Vec): boolean =>
    at.y < grid.height && (at.x < 0 || at.y < 0 || at.x >= grid.width || isSolidAt(grid, at));
  const isRoom = (at: Vec): boolean => at.y < grid.height && !isRock(at);
  const isNear = (is: (at: Vec) => boolean, reach: number): boolean =>
    AROUND.some((way) => is(addTimes(point, way, reach)));
  if (!isRock(point)) return isNear(isRock, CELL) ? 'skirting' : 'air';
  if (!isNear(isRoom, 2 * CELL)) return isNear(isRoom, 3 * CELL) ? 'rock' : 'deep';
  const material = tileAt(grid, Math.floor(point.x), Math.floor(point.y))?.material ?? 'metal';
  return material === 'metal' ? 'facing' : 'special';
}

export const middleOfCell = ({ x, y }: Vec): Vec =>
  vec((Math.floor(x / CELL) + 0.5) * CELL, (Math.floor(y / CELL) + 0.5) * CELL);

/** The middles of the cells that a box lies on. */
export function cellsIn({ left, bottom, right, top }: Box): Vec[] {
  const middles = (from: number, to: number): number[] =>
    steps(Math.floor(from / CELL), Math.ceil(to / CELL) - 1).map((cell) => (cell + 0.5) * CELL);
  return middles(bottom, top).flatMap((y) => middles(left, right).map((x) => vec(x, y)));
}

/** Where wires join an element. */
export function anchorOf(element: Element): Vec {
  const own = presentationOf(element).wireAnchor?.(element);
  if (own) return own;
  if (!('facing' in element)) return 'at' in element ? toVec(element.at) : ZERO;
  const { from, direction } = outOfWall(element);
  return addTimes(from, direction, -('width' in element ? BURIED.switch : BURIED.emitter));
}

/** The owner of a cell that an obstacle crosses. */
const NOBODY = -1;

/** For each cell that is taken, the index of the element that is drawn there. */
export function ownersOf(level: Level, showsCircuit: boolean): Map<number, number> {
  const shown = [...level.file.elements.entries()].filter(([, element]) => showsCircuit || !isHidden(element));
  const obstacles = shown.flatMap(([, element]) => presentationOf(element).wireObstacles?.(element, level) ?? []);
  const owners = new Map<number, number>();
  for (const point of obstacles.flatMap(stepsOf)) {
    for (const by of [-CELL / 2, CELL / 2]) owners.set(cellOf(vec(point.x + by, point.y + by)), NOBODY);
  }
  for (const [index, element] of shown) {
    if (!presentationOf(element).draw || !('at' in element)) continue;
    for (const centre of [anchorOf(element), toVec(element.at)]) {
      for (const way of AROUND) owners.set(cellOf(addTimes(centre, way, 0.8 * CELL)), index);
    }
  }
  return owners;
}

export function stepsOf({ from, to }: Segment): Vec[] {
  const count = Math.max(1, Math.ceil(distance(from, to) / CELL));
  return Array.from({ length: count + 1 }, (_, index) => between(from, to, index / count));
}
