// Finds a route for each wire, once for a level.

import {
  addTimes,
  between,
  distance,
  type Element,
  type Grid,
  isSolidAt,
  type Level,
  outOfWall,
  type Segment,
  SURFACES,
  tileAt,
  toVec,
  type Vec,
  vec,
  ZERO,
} from '@throughline/sim';
import { presentationOf } from '../../elements/registry.ts';

/** A line from a switch to something that it drives. */
export interface Wire {
  /** The switch's index among the level's elements. */
  readonly source: number;
  /** Whether it turns a latch off. */
  readonly resets: boolean;
  readonly runs: readonly Segment[];
}

/** Metres between the points at which a route is judged, and on a side of the cells that it takes up. */
const STEP = 0.5;

/** Metres inside the wall at which a wire meets something mounted. */
const BURIED = { switch: 0.62, emitter: 0.2 };

/** Metres to one side by which a wire may go round what is in its way. */
const DETOURS = [-1.25, 1.25];

/** Metres. A shorter last run has no room for the arrowhead. */
const LEAST_LAST_RUN = 1.2;

/** What each step of a route costs. A wire that runs along another, or under a third element, would seem to join it. */
const COST = { rock: 0.4, air: 1, alongWire: 5, underElement: 8, turn: 3, cramped: 12 };

const NOBODY = -1;

const cellOf = ({ x, y }: Vec): number => Math.round(y / STEP) * 8192 + Math.round(x / STEP);

/** Each wire takes the cheapest of a few routes that turn twice at most. */
export function layWires(level: Level): Wire[] {
  const { wires, resets, grid } = level;
  const { elements } = level.file;
  const links = elements.flatMap((_, target) => [
    ...(wires[target] ?? []).map((source) => ({ source, target, resets: false })),
    ...(resets[target] ?? []).map((source) => ({ source, target, resets: true })),
  ]);
  const anchors = elements.map(anchorOf);
  const owners = new Map<number, number>();
  for (const [index, element] of elements.entries()) {
    if (!presentationOf(element).draw || !('at' in element)) continue;
    for (const { x, y } of [anchors[index] as Vec, toVec(element.at)]) {
      for (const dx of [-STEP, 0, STEP])
        for (const dy of [-STEP, 0, STEP]) owners.set(cellOf(vec(x + dx, y + dy)), index);
    }
  }
  // For each cell that is taken: the switch whose wire runs there, or NOBODY for an obstacle.
  const laid = new Map<number, number>();
  const obstacles = elements.flatMap((element) => presentationOf(element).wireObstacles?.(element, level) ?? []);
  for (const point of obstacles.flatMap(stepsOf)) {
    for (const by of [-STEP / 2, STEP / 2]) laid.set(cellOf(vec(point.x + by, point.y + by)), NOBODY);
  }
  return links.map(({ source, target, resets }) => {
    const costAt = (point: Vec): number =>
      groundCost(grid, point) +
      COST.alongWire * Number((laid.get(cellOf(point)) ?? source) !== source) +
      COST.underElement * Number(![undefined, source, target].includes(owners.get(cellOf(point))));
    const costOf = (runs: readonly Segment[]): number =>
      runs.flatMap(stepsOf).reduce((sum, point) => sum + costAt(point), COST.turn * runs.length) +
      COST.cramped * Number(runs.slice(-1).some(({ from, to }) => distance(from, to) < LEAST_LAST_RUN));
    const { runs } = routesBetween(anchors[source] as Vec, anchors[target] as Vec)
      .map((runs) => ({ runs, cost: costOf(runs) }))
      .reduce((best, route) => (route.cost < best.cost ? route : best));
    for (const point of runs.flatMap(stepsOf)) laid.set(cellOf(point), source);
    return { source, resets, runs };
  });
}

function groundCost(grid: Grid, point: Vec): number {
  const tile = tileAt(grid, Math.floor(point.x), Math.floor(point.y));
  if (tile && tile.material in SURFACES) return COST.alongWire;
  return isSolidAt(grid, point) ? COST.rock : COST.air;
}

function routesBetween(from: Vec, to: Vec): Segment[][] {
  const choices = (a: number, b: number): number[] => [a, b, (a + b) / 2, ...DETOURS.flatMap((by) => [a + by, b + by])];
  return [
    ...choices(from.y, to.y).map((y) => [from, vec(from.x, y), vec(to.x, y), to]),
    ...choices(from.x, to.x).map((x) => [from, vec(x, from.y), vec(x, to.y), to]),
  ].map((corners) =>
    corners
      .map((end, index) => ({ from: corners[index - 1] ?? end, to: end }))
      .filter((run) => distance(run.from, run.to) > 0),
  );
}

function anchorOf(element: Element): Vec {
  const own = presentationOf(element).wireAnchor?.(element);
  if (own) return own;
  if (!('facing' in element)) return 'at' in element ? toVec(element.at) : ZERO;
  const { from, direction } = outOfWall(element);
  return addTimes(from, direction, -('width' in element ? BURIED.switch : BURIED.emitter));
}

function stepsOf({ from, to }: Segment): Vec[] {
  const count = Math.ceil(distance(from, to) / STEP);
  return Array.from({ length: count }, (_, index) => between(from, to, index / count));
}
