// Where a level's wires, marks and pips go. It is worked out once for a level.

import { add, distance, type Element, type Level, type Vec, vec } from '@throughline/sim';
import { presentationOf } from '../../../elements/registry.ts';
import { directConnectionsOf, type Waiter, waitersOf } from './conditions.ts';
import { anchorOf, CELL, cellOf, groundAt, middleOfCell, ownersOf, stepsOf } from './ground.ts';
import { type Piece, pipRowOf, ROW_HEIGHT } from './pips.ts';
import { layWires, type Wire } from './wire-routes.ts';

export interface CircuitLayout {
  readonly wires: readonly Wire[];
  /** One on each switch that drives something in sight, in the order of the marks. */
  readonly marks: readonly { readonly source: number; readonly at: Vec }[];
  /** One by each thing that waits. */
  readonly rows: readonly { readonly row: Piece; readonly at: Vec }[];
}

/** From a switch's anchor to its mark, unless its look says otherwise: the top right corner of a button. */
const MARK_OFFSET = vec(0.66, 0.66);

/** What a row of pips costs, on average over the cells that it hides, and for each metre from its machine. */
const COST = { facing: 0, rock: 0, deep: 0, skirting: 1, air: 1.2, special: 4, taken: 8, pips: 40, metre: 1 };

/** Metres from a machine's anchor to the near edge of its row. */
const GAPS = [0.45, 0.9, 1.4];

/** Metres within which like machines stand as one bank. */
const NEIGHBOURS = 2.5;

export function layOutCircuit(level: Level, showsCircuit: boolean): CircuitLayout {
  const owners = ownersOf(level, showsCircuit);
  if (showsCircuit) return { wires: layWires(level, directConnectionsOf(level), owners), marks: [], rows: [] };

  const elementAt = (index: number): Element => level.file.elements[index] as Element;
  const waiters = waitersOf(level);
  const connections = waiters.flatMap((waiter) => waiter.connections);
  const sources = [...new Set(connections.map(({ source }) => source))].sort((a, b) => a - b);
  const marks = sources.map((source) => {
    const element = elementAt(source);
    return { source, at: presentationOf(element).markAnchor?.(element) ?? add(anchorOf(element), MARK_OFFSET) };
  });

  const filled = new Set(marks.flatMap(({ at }) => pointsUnder(at, ROW_HEIGHT).map(cellOf)));
  const costAt = (point: Vec): number =>
    COST[groundAt(level.grid, middleOfCell(point))] +
    COST.taken * Number(owners.has(cellOf(point))) +
    COST.pips * Number(filled.has(cellOf(point)));
  const markOf = new Map(sources.map((source, mark) => [source, mark]));
  const rows = banksOf(level, waiters).map(({ index, condition }) => {
    const [row, anchor] = [pipRowOf(level, condition, markOf), anchorOf(elementAt(index))];
    const { at } = spotsAround(anchor, row.width)
      .map(({ at, gap }) => {
        const points = pointsUnder(at, row.width);
        const hiding = points.reduce((sum, point) => sum + costAt(point), 0) / points.length;
        return { at, cost: hiding + COST.metre * (gap + 0.1 * distance(at, anchor)) };
      })
      .reduce((best, spot) => (spot.cost < best.cost ? spot : best));
    for (const point of pointsUnder(at, row.width + CELL)) filled.add(cellOf(point));
    return { row, at };
  });
  return { wires: layWires(level, connections, owners), marks, rows };
}

/** One waiter, the middle one, for each bank of like machines that wait for the same thing. */
function banksOf({ file, wires }: Level, waiters: readonly Waiter[]): Waiter[] {
  const banks: { readonly key: string; readonly members: Waiter[]; last: Vec }[] = [];
  for (const waiter of waiters) {
    const element = file.elements[waiter.index] as Element;
    // A counter's row shows a count of its own.
    const key = element.type === 'counter' ? `${waiter.index}` : `${element.type} ${wires[waiter.index]}`;
    const last = anchorOf(element);
    const bank = banks.find((one) => one.key === key && distance(one.last, last) < NEIGHBOURS);
    if (bank) Object.assign(bank, { last }).members.push(waiter);
    else banks.push({ key, members: [waiter], last });
  }
  return banks.map(({ members }) => members[members.length >> 1] as Waiter);
}

function spotsAround(anchor: Vec, width: number): { at: Vec; gap: number }[] {
  return GAPS.flatMap((gap) => {
    const [x, y] = [gap + width / 2, gap + ROW_HEIGHT / 2];
    const offsets = [1, -1].flatMap((side) => [
      vec(0, side * y),
      vec(side * x, 0),
      vec(x - gap, side * y),
      vec(gap - x, side * y),
    ]);
    return offsets.map((offset) => ({ at: add(anchor, offset), gap }));
  });
}

function pointsUnder({ x, y }: Vec, width: number): Vec[] {
  const half = (width - CELL) / 2;
  return [y - CELL / 2, y + CELL / 2].flatMap((up) => stepsOf({ from: vec(x - half, up), to: vec(x + half, up) }));
}
