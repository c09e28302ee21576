// Where a level's wires, marks and pips go. It is worked out once for a level.

import { between, distance, type Element, type Level, type Vec } from '@throughline/sim';
import { presentationOf } from '../../../elements/registry.ts';
import { BadgeBoard, boxAt } from './badge-board.ts';
import { directConnectionsOf, type Waiter, waitersOf } from './conditions.ts';
import { anchorOf, cellOf, cellsIn, ownersOf } from './ground.ts';
import { MARK_SIZE, type Piece, pipRowOf, ROW_HEIGHT, TAG_SIZE } from './pips.ts';
import { layWires, type Wire } from './wire-routes.ts';

export interface CircuitLayout {
  readonly wires: readonly Wire[];
  /** One on each switch that drives something in sight, in the order of the marks. */
  readonly marks: readonly { readonly source: number; readonly at: Vec }[];
  /** One by each thing that waits. */
  readonly rows: readonly { readonly row: Piece; readonly at: Vec }[];
  /** Small copies of the marks along the wires, which tell one switch's from another's. */
  readonly tags: readonly { readonly source: number; readonly mark: number; readonly at: Vec }[];
}

/** Metres within which like machines stand as one bank. */
const NEIGHBOURS = 2.5;

/** Metres: the shortest run of a wire that takes a tag, and the least between a tag and the same mark elsewhere. */
const TAGS = { run: 2, apart: 6 };

export function layOutCircuit(level: Level, showsCircuit: boolean): CircuitLayout {
  const owners = ownersOf(level, showsCircuit);
  if (showsCircuit)
    return { wires: layWires(level, directConnectionsOf(level), owners), marks: [], rows: [], tags: [] };

  const elementAt = (index: number): Element => level.file.elements[index] as Element;
  const waiters = waitersOf(level);
  const connections = waiters.flatMap((waiter) => waiter.connections);
  const sources = [...new Set(connections.map(({ source }) => source))].sort((a, b) => a - b);

  const board = new BadgeBoard(level, owners);
  const markSize = { width: MARK_SIZE, height: MARK_SIZE };
  // The marks that have a place of their own go first, so that the rest can make way.
  const fixed = sources.map((source) => {
    const at = presentationOf(elementAt(source)).markAnchor?.(elementAt(source));
    return at && board.put(source, at, markSize);
  });
  const marks = sources.map((source, mark) => ({
    source,
    at: fixed[mark] ?? board.putNear(source, anchorOf(elementAt(source)), markSize),
  }));
  const markOf = new Map(sources.map((source, mark) => [source, mark]));
  const rows = banksOf(level, waiters).map(({ index, condition }) => {
    const row = pipRowOf(level, condition, markOf);
    return { row, at: board.putNear(index, anchorOf(elementAt(index)), { width: row.width, height: ROW_HEIGHT }) };
  });

  // A wire that ran under a third element's badge would seem to end there.
  const badgeCells = board.badges.flatMap(({ owner, box }) => cellsIn(box).map((at) => [cellOf(at), owner] as const));
  const wires = layWires(level, connections, new Map([...badgeCells, ...owners]));
  return { wires, marks, rows, tags: marks.length > 1 ? tagsOf(wires, marks, board) : [] };
}

function tagsOf(wires: readonly Wire[], marks: CircuitLayout['marks'], board: BadgeBoard): CircuitLayout['tags'] {
  const size = { width: TAG_SIZE, height: TAG_SIZE };
  return marks.flatMap(({ source, at: markAt }, mark) => {
    const shown = [markAt];
    for (const { from, to } of wires.flatMap((wire) => (wire.source === source ? wire.runs : []))) {
      const at = between(from, to, 0.5);
      const isDue = distance(from, to) >= TAGS.run && shown.every((other) => distance(other, at) >= TAGS.apart);
      if (isDue && board.isClear(boxAt(at, size))) shown.push(board.put(source, at, size));
    }
    return shown.slice(1).map((at) => ({ source, mark, at }));
  });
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
