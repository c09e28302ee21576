// Finds a route for each wire, once for a level.

import { boxAround, distance, type Element, type Level, type Segment, type Vec, vec } from '@throughline/sim';
import type { Connection } from './conditions.ts';
import { anchorOf, CELL, cellOf, groundAt, middleOfCell, stepsOf } from './ground.ts';

export interface Wire extends Connection {
  /** From the switch to what it drives. */
  readonly runs: readonly Segment[];
}

/**
 * What each cell of a route costs, in whole numbers. A wire keeps to the walls. One that ran along another switch's, or
 * under a third element, would seem to join it.
 */
const COST = {
  ownWire: 1,
  facing: 2,
  skirting: 3,
  rock: 4,
  deep: 14,
  special: 12,
  air: 22,
  otherWire: 30,
  taken: 20,
  turn: 9,
};

/** Metres by which a route may stray from the box round its ends. */
const DETOUR = 7;

/** Cells searched for all of a level's wires, which takes some tens of milliseconds. Later wires turn one corner. */
const MOST_CELLS = 150_000;

/** `owners` has the cells that elements take up. */
export function layWires(level: Level, connections: readonly Connection[], owners: Map<number, number>): Wire[] {
  const laid = new Map<number, number>();
  let cellsLeft = MOST_CELLS;
  return connections.map((connection) => {
    const { source, target } = connection;
    // One switch's wires share their way, unless one helps and one opposes: their dots and crosses would mix.
    const strand = 2 * source + Number(connection.opposes);
    const endAt = (index: number): Vec => middleOfCell(anchorOf(level.file.elements[index] as Element));
    const costAt = (point: Vec): number => {
      const [wire, owner = source] = [laid.get(cellOf(point)), owners.get(cellOf(point))];
      if (wire === strand) return COST.ownWire;
      const isTaken = owner !== source && owner !== target;
      return COST[groundAt(level.grid, point)] + (wire === undefined ? 0 : COST.otherWire) + (isTaken ? COST.taken : 0);
    };
    const [from, to] = [endAt(source), endAt(target)];
    const cells = ((Math.abs(to.x - from.x) + 2 * DETOUR) * (Math.abs(to.y - from.y) + 2 * DETOUR)) / CELL ** 2;
    const isSearched = cells <= cellsLeft;
    if (isSearched) cellsLeft -= cells;
    const corners = isSearched ? cheapestRoute(from, to, costAt) : [from, vec(to.x, from.y), to];
    const runs = corners
      .map((end, index) => ({ from: corners[index - 1] ?? end, to: end }))
      .filter((run) => distance(run.from, run.to) > 0);
    if (isSearched) for (const point of runs.flatMap(stepsOf)) laid.set(cellOf(point), strand);
    return { ...connection, runs };
  });
}

/**
 * The corners of the cheapest route between two cells, by Dijkstra's search with a bucket for each cost. A node is twice
 * a cell's number, plus 1 if the route runs up or down there.
 */
function cheapestRoute(from: Vec, to: Vec, costAt: (point: Vec) => number): Vec[] {
  const { left, bottom, right, top } = boxAround(from, to, DETOUR);
  const [columns, rows] = [(right - left) / CELL + 1, (top - bottom) / CELL + 1];
  const cellAt = ({ x, y }: Vec): number => ((y - bottom) * columns + (x - left)) / CELL;
  const pointOf = (cell: number): Vec =>
    vec(left + CELL * (cell % columns), bottom + CELL * Math.floor(cell / columns));
  const [start, goal] = [cellAt(from), cellAt(to)];
  const [costs, before] = [new Float64Array(2 * columns * rows).fill(Infinity), new Int32Array(2 * columns * rows)];
  const cellCosts = new Uint8Array(columns * rows);
  const buckets: number[][] = [[2 * start, 2 * start + 1]];
  costs.fill(0, 2 * start, 2 * start + 2);

  const reach = (next: number, node: number): void => {
    const cell = next >> 1;
    if (cell < 0 || cell >= cellCosts.length) return;
    cellCosts[cell] ||= costAt(pointOf(cell));
    const cost = (costs[node] as number) + (cellCosts[cell] as number) + ((next ^ node) & 1) * COST.turn;
    if (cost >= (costs[next] as number)) return;
    [costs[next], before[next]] = [cost, node];
    buckets[cost] ??= [];
    buckets[cost].push(next);
  };
  for (let cost = 0; ; cost++) {
    for (const node of buckets[cost] ?? []) {
      const cell = node >> 1;
      if (costs[node] !== cost) continue;
      if (cell === goal) return [from, ...turnsBefore(node, start, before).map(pointOf), to];
      if (cell % columns > 0) reach(2 * (cell - 1), node);
      if (cell % columns < columns - 1) reach(2 * (cell + 1), node);
      reach(2 * (cell - columns) + 1, node);
      reach(2 * (cell + columns) + 1, node);
    }
  }
}

/** The cells, in order, at which the route from the cell `start` to the node `last` turns. */
function turnsBefore(last: number, start: number, before: Int32Array): number[] {
  const turns: number[] = [];
  for (let node = last; node >> 1 !== start; node = before[node] as number) {
    const earlier = before[node] as number;
    if ((node ^ earlier) & 1) turns.unshift(earlier >> 1);
  }
  return turns;
}
