// Edits to the rows. A cell is a tile's column and row, counted from the bottom left as metres are.

import { type Box, between, boxAround, LIMITS, TILES, type Vec, vec } from '@throughline/sim';
import { EditError, type LevelDoc, sizeOf } from '../../../session/levels/level-doc.ts';
import { shifted } from './moving.ts';

export const AIR = '.';

/** The slopes of each material, counter-clockwise. */
export const SLOPES = ['bdqp', 'BDQP'];

/** What new ground is made of: panel, so that a room dug into it takes portals. */
export const ROCK = '#';

export const cellAt = ({ x, y }: Vec): Vec => vec(Math.floor(x), Math.floor(y));

/** Undefined outside the level. */
export const letterAt = ({ rows }: LevelDoc, { x, y }: Vec): string | undefined => rows[rows.length - 1 - y]?.[x];

/** `pick` gives each cell of the box its new letter, or undefined to leave it. */
export function repaint(doc: LevelDoc, box: Box, pick: (cell: Vec) => string | undefined): LevelDoc {
  const rows = doc.rows.map((row, index) => {
    const y = doc.rows.length - 1 - index;
    if (y < box.bottom || y > box.top) return row;
    return Array.from(row, (old, x) => (x >= box.left && x <= box.right && pick(vec(x, y))) || old).join('');
  });
  return rows.every((row, index) => row === doc.rows[index]) ? doc : { ...doc, rows };
}

/** A line of tiles, so that a quick stroke leaves no gaps. */
export function brush(doc: LevelDoc, from: Vec, to: Vec, letter: string): LevelDoc {
  const steps = Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y), 1);
  const line = Array.from({ length: steps + 1 }, (_, step) => between(from, to, step / steps));
  const cells = new Set(line.map(({ x, y }) => `${Math.round(x)} ${Math.round(y)}`));
  return repaint(doc, boxAround(from, to, 0), ({ x, y }) => (cells.has(`${x} ${y}`) ? letter : undefined));
}

/** Fills a rectangle. A slope makes one long ramp on solid ground, not a grid of small slopes. */
export function rectangle(doc: LevelDoc, from: Vec, to: Vec, letter: string): LevelDoc {
  const [box, tile] = [boxAround(from, to, 0), TILES.get(letter)];
  if (tile?.corners.length !== 3) return repaint(doc, box, () => letter);
  const isToward = (axis: 'x' | 'y'): boolean => tile.corners.filter((corner) => corner[axis] === 0).length === 2;
  const heel = vec(isToward('x') ? box.left : box.right, isToward('y') ? box.bottom : box.top);
  const reach = Math.max(box.right - box.left, box.top - box.bottom);
  const [block] = [...TILES].find(([, other]) => other?.material === tile.material) ?? [];
  return repaint(doc, box, ({ x, y }) => {
    const out = Math.abs(x - heel.x) + Math.abs(y - heel.y);
    return out < reach ? block : out === reach ? letter : undefined;
  });
}

/** The slope a quarter turn on, counter-clockwise or with -1 clockwise. A block stays as it is. */
export function turnedTile(letter: string, way: 1 | -1): string {
  const round = SLOPES.find((letters) => letters.includes(letter));
  return round?.at((round.indexOf(letter) + way) % round.length) ?? letter;
}

/** Replaces the tile at `start`, and every like tile that joins it side to side. */
export function fill(doc: LevelDoc, start: Vec, letter: string): LevelDoc {
  const [old, size] = [letterAt(doc, start), sizeOf(doc)];
  if (old === undefined) return doc;
  const keyOf = ({ x, y }: Vec): number => y * size.x + x;
  const [found, waiting] = [new Set<number>(), [start]];
  for (let cell = waiting.pop(); cell; cell = waiting.pop()) {
    if (letterAt(doc, cell) !== old || found.has(keyOf(cell))) continue;
    found.add(keyOf(cell));
    const { x, y } = cell;
    waiting.push(vec(x - 1, y), vec(x + 1, y), vec(x, y - 1), vec(x, y + 1));
  }
  return repaint(doc, boxAround(vec(0, 0), size, 0), (cell) => (found.has(keyOf(cell)) ? letter : undefined));
}

export type Side = keyof Box;

/** Adds tiles on one side, or with a negative count cuts them off. Elements keep their places among the tiles. */
export function resize(doc: LevelDoc, side: Side, count: number): LevelDoc {
  const old = sizeOf(doc);
  const size = side === 'left' || side === 'right' ? vec(old.x + count, old.y) : vec(old.x, old.y + count);
  if (Math.min(size.x, size.y) < 1) throw new EditError('A level needs at least one tile.');
  if (Math.max(size.x, size.y) > LIMITS.tilesOnASide || size.x * size.y > LIMITS.tiles) {
    throw new EditError(`A level has at most ${LIMITS.tilesOnASide} tiles on a side, and ${LIMITS.tiles} in all.`);
  }
  const by = shiftOnResize(side, count);
  const rowAt = (y: number): string =>
    Array.from({ length: size.x }, (_, x) => letterAt(doc, vec(x - by.x, y - by.y)) ?? ROCK).join('');
  return {
    ...doc,
    rows: Array.from({ length: size.y }, (_, index) => rowAt(size.y - 1 - index)),
    elements: by.x === 0 && by.y === 0 ? doc.elements : doc.elements.map((element) => shifted(element, by)),
  };
}

/** The origin is at the bottom left, so growing there moves everything else. */
export const shiftOnResize = (side: Side, count: number): Vec =>
  vec(side === 'left' ? count : 0, side === 'bottom' ? count : 0);
