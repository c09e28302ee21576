import { type Box, boxAround, overlaps } from '../maths/box.ts';
import { type Facing, facingVector, turnBetween, turned } from '../maths/facing.ts';
import { add, distance, dot, sub, type Vec, vec } from '../maths/vec.ts';
import { spend } from '../work.ts';
import { type Grid, type Material, sidesOf, type Tile, tileAt } from './tiles.ts';

/** Part of a face, in metres from its start. */
export interface Span {
  readonly from: number;
  readonly to: number;
}

/**
 * One straight stretch of the border between solid and air, with the solid on its left. Bodies slide along whole
 * faces, because they snag on the seams between separate tiles.
 */
export interface Face {
  readonly id: number;
  readonly from: Vec;
  readonly to: Vec;
  readonly length: number;
  /** The way the face looks, out into the air. */
  readonly facing: Facing;
  readonly tangent: Vec;
  readonly box: Box;
  /** The ids of the faces that meet this one's start and end. */
  readonly before: number;
  readonly after: number;
  readonly surfaces: readonly (Span & { readonly material: Material })[];
  /** The platform that it is a side of, if it is not made of tiles. */
  readonly slab?: Slab;
}

/** A platform at one instant. */
export interface Slab {
  readonly box: Box;
  /** m/s. It never turns. */
  readonly velocity: Vec;
  readonly material: Material;
}

/** Finds a face by its id: one of the tiles', or a platform's where that is now. */
export type FaceOf = (id: number) => Face;

export interface Faces {
  readonly all: readonly Face[];
  /** The ids of the faces that pass through each cell of a coarse grid, so that a search ignores the level's size. */
  readonly cells: ReadonlyMap<number, readonly number[]>;
  /** The faces near each block of two cells by two, listed when they are first needed. This can't alter a result. */
  readonly blocks: Map<number, readonly Face[]>;
}

/** Metres on a side of a search cell: a moving body usually spans one to four. */
const CELL = 4;

/** One side of one tile that touches air. */
interface Side {
  readonly from: Vec;
  readonly to: Vec;
  readonly facing: Facing;
  readonly material: Material;
  before?: Side;
  after?: Side;
  face?: number;
}

/** A number for each whole point, unique while coordinates stay within ±2,048. */
const pointKey = (x: number, y: number): number => y * 4096 + x;

/** The facing of a side that runs (x, y), looked up at [y + 1][x + 1]. */
const FACING_OF_RUN = [
  [3, 4, 5],
  [2, 0, 6],
  [1, 0, 7],
] as const;

export function traceFaces(grid: Grid): Faces {
  const sides = exposedSides(grid);
  linkSides(sides);
  const runs = sides.filter((side) => side.before?.facing !== side.facing).map(runFrom);
  const cells = new Map<number, number[]>();
  for (const [id, run] of runs.entries()) {
    for (const side of run) {
      side.face = id;
      forEachCell(boxAround(side.from, side.to, 0), (key) => {
        const ids = cells.get(key) ?? [];
        if (ids.at(-1) !== id) ids.push(id);
        cells.set(key, ids);
      });
    }
  }
  return { all: runs.map(faceOf), cells, blocks: new Map() };
}

export function faceById(faces: Faces, id: number): Face {
  return faces.all[id] as Face;
}

/** The faces whose bounds meet `box`, in order of id. */
export function facesNear(faces: Faces, box: Box): Face[] {
  const found: Face[] = [];
  const candidates = facesAround(faces, box);
  spend(candidates.length);
  for (const face of candidates) if (overlaps(face.box, box)) found.push(face);
  return found;
}

/** The same, and maybe more. A body's box fits in one block, so it takes a single look-up. */
export function facesAround(faces: Faces, box: Box): readonly Face[] {
  if (box.right - box.left >= CELL || box.top - box.bottom >= CELL) return facesInCells(faces, box);
  const x = Math.floor(box.left / CELL);
  const y = Math.floor(box.bottom / CELL);
  let block = faces.blocks.get(pointKey(x, y));
  if (block === undefined) {
    block = facesInCells(faces, { left: CELL * x, bottom: CELL * y, right: CELL * (x + 1), top: CELL * (y + 1) });
    faces.blocks.set(pointKey(x, y), block);
  }
  return block;
}

function facesInCells(faces: Faces, box: Box): Face[] {
  const ids = new Set<number>();
  forEachCell(box, (key) => {
    for (const id of faces.cells.get(key) ?? []) ids.add(id);
  });
  return [...ids].sort((a, b) => a - b).map((id) => faceById(faces, id));
}

/** The face with this facing that passes within `tolerance` metres of `point`. */
export function faceAt(faces: Faces, point: Vec, facing: Facing, tolerance: number): Face | undefined {
  return facesNear(faces, boxAround(point, point, tolerance)).find(
    (face) => face.facing === facing && Math.abs(dot(sub(point, face.from), facingVector(facing))) <= tolerance,
  );
}

/** Metres from a face's start to the spot on it nearest `point`. */
export function alongFace(face: Face, point: Vec): number {
  return dot(sub(point, face.from), face.tangent);
}

function forEachCell(box: Box, visit: (key: number) => void): void {
  for (let y = Math.floor(box.bottom / CELL); y <= Math.floor(box.top / CELL); y++) {
    for (let x = Math.floor(box.left / CELL); x <= Math.floor(box.right / CELL); x++) visit(pointKey(x, y));
  }
}

function exposedSides(grid: Grid): Side[] {
  const sides: Side[] = [];
  for (let row = -1; row <= grid.height; row++) {
    for (let column = -1; column <= grid.width; column++) {
      const tile = tileAt(grid, column, row);
      if (tile === null) continue;
      const origin = vec(column, row);
      for (const [from, to] of sidesOf(tile)) {
        const facing = FACING_OF_RUN[to.y - from.y + 1]?.[to.x - from.x + 1] as Facing;
        const out = facingVector(facing);
        const isSlope = facing % 2 === 1;
        if (isSlope || !covers(tileAt(grid, column + out.x, row + out.y), sub(from, out), sub(to, out))) {
          sides.push({ from: add(origin, from), to: add(origin, to), facing, material: tile.material });
        }
      }
    }
  }
  return sides;
}

function covers(tile: Tile | null, ...points: Vec[]): boolean {
  return points.every((point) => tile?.corners.some((corner) => corner.x === point.x && corner.y === point.y));
}

function linkSides(sides: readonly Side[]): void {
  const starting = new Map<number, Side[]>();
  for (const side of sides) {
    const key = pointKey(side.from.x, side.from.y);
    starting.set(key, [...(starting.get(key) ?? []), side]);
  }
  for (const side of sides) {
    // Where solids touch only at a point, the sharpest turn toward the air seals the gap between them.
    const turnTo = (next: Side): number => turnBetween(side.facing, next.facing);
    const choices = starting.get(pointKey(side.to.x, side.to.y)) as Side[];
    side.after = choices.reduce((best, next) => (turnTo(next) < turnTo(best) ? next : best));
    side.after.before = side;
  }
}

function runFrom(first: Side): Side[] {
  const run = [first];
  for (let side = first.after; side?.facing === first.facing; side = side.after) run.push(side);
  return run;
}

function faceOf(run: readonly Side[], id: number): Face {
  const first = run[0] as Side;
  const last = run.at(-1) as Side;
  const surfaces: { from: number; to: number; material: Material }[] = [];
  for (const side of run) {
    const previous = surfaces.at(-1);
    const to = distance(first.from, side.to);
    if (previous?.material === side.material) previous.to = to;
    else surfaces.push({ from: previous?.to ?? 0, to, material: side.material });
  }
  return {
    id,
    from: first.from,
    to: last.to,
    length: distance(first.from, last.to),
    facing: first.facing,
    tangent: facingVector(turned(first.facing, 2)),
    box: boxAround(first.from, last.to, 0),
    before: first.before?.face as number,
    after: last.after?.face as number,
    surfaces,
  };
}
