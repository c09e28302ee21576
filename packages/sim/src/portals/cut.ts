import { type Face, type Faces, faceById, facesAround, type Span } from '../level/faces.ts';
import { facePieceKey, isNear, newWall, slabPieceKey, type Wall } from '../level/wall.ts';
import { type Box, overlaps } from '../maths/box.ts';
import { turnBetween } from '../maths/facing.ts';
import { add, addTimes, distance, sub, unit, type Vec } from '../maths/vec.ts';
import { spend } from '../work.ts';
import type { Portal } from './portal.ts';

/** Metres of wall kept as a rim where an opening would otherwise have nothing beside it. */
const STUB = 0.004;

/**
 * A level's walls, with the openings of some portals really cut out of them. Leaving a wall whole and ignoring its
 * contacts instead lets bodies hover over the hole. Each face is cut when it is first needed.
 */
export class CutWalls {
  private readonly byFace = new Map<number, readonly Wall[]>();
  /** By key, the side of a platform that was last cut. */
  private bySide: Map<number, { readonly side: Wall; readonly pieces: readonly Wall[] }> | undefined;

  constructor(
    private readonly faces: Faces,
    private readonly portals: readonly Portal[],
  ) {}

  near(box: Box): Wall[] {
    const found: Wall[] = [];
    const faces = facesAround(this.faces, box);
    spend(faces.length);
    for (const face of faces) {
      if (!overlaps(face.box, box)) continue;
      let walls = this.byFace.get(face.id);
      if (walls === undefined) {
        walls = cutFace(this.faces, face, this.portals);
        this.byFace.set(face.id, walls);
      }
      spend(walls.length);
      for (const wall of walls) if (isNear(wall, box)) found.push(wall);
    }
    return found;
  }

  /** What the openings leave of one side of a platform. A solve that asks twice must get the same walls. */
  piecesOf(side: Wall): readonly Wall[] {
    const openings = openingsIn(side.key, this.portals);
    if (openings.length === 0) return [side];
    this.bySide ??= new Map();
    const known = this.bySide.get(side.key);
    if (known?.side === side) return known.pieces;
    const pieces = cutSide(side, openings);
    this.bySide.set(side.key, { side, pieces });
    return pieces;
  }
}

/** A platform has only outside corners, so each opening keeps a rim of its own. */
function cutSide(side: Wall, openings: readonly Span[]): Wall[] {
  const tangent = unit(sub(side.to, side.from));
  const length = distance(side.from, side.to);
  return [...openings, undefined].map((next, piece) => {
    const previous = openings[piece - 1];
    const from = previous?.to ?? 0;
    const to = next?.from ?? length;
    const spare = to - from > STUB ? 0 : STUB / 2;
    return newWall(
      slabPieceKey(side.key, piece),
      addTimes(side.from, tangent, from - spare),
      addTimes(side.from, tangent, to + spare),
      previous || spare > 0 ? null : side.before,
      next || spare > 0 ? null : side.after,
      side.velocity,
    );
  });
}

function cutFace(faces: Faces, face: Face, portals: readonly Portal[]): Wall[] {
  spend(3 * portals.length);
  const before = faceById(faces, face.before);
  const after = faceById(faces, face.after);
  const openings = openingsIn(face.id, portals);
  // An opening that reaches a corner leaves the wall beyond it to run on through the portal, as if unbroken.
  const opensBefore = opensAt(before, before.length, portals);
  const opensAfter = opensAt(after, 0, portals);
  const comesFrom = opensBefore && isHollow(before, face) ? sub(face.from, face.tangent) : before.from;
  const goesTo = opensAfter && isHollow(face, after) ? add(face.to, face.tangent) : after.to;
  if (openings.length === 0) {
    return [newWall(facePieceKey(face.id, 0), face.from, face.to, comesFrom, goesTo)];
  }

  const pointAt = (along: number): Vec => addTimes(face.from, face.tangent, along);
  const walls: Wall[] = [];
  for (let piece = 0; piece <= openings.length; piece++) {
    const previous = openings[piece - 1];
    const next = openings[piece];
    const from = previous?.to ?? 0;
    const to = next?.from ?? face.length;
    const key = facePieceKey(face.id, piece);
    const neighbourIsRim = previous
      ? !next && !opensAfter && isHollow(face, after)
      : !opensBefore && isHollow(before, face);
    if (to - from > STUB) {
      walls.push(newWall(key, pointAt(from), pointAt(to), previous ? null : comesFrom, next ? null : goesTo));
    } else if (!neighbourIsRim) {
      walls.push(newWall(key, pointAt(from - STUB / 2), pointAt(to + STUB / 2), null, null));
    }
  }
  return walls;
}

function openingsIn(face: number, portals: readonly Portal[]): Span[] {
  const openings: Span[] = [];
  for (const { seating } of portals) if (seating.face === face) openings.push(seating);
  return openings.length > 1 ? openings.sort((a, b) => a.from - b.from) : openings;
}

function opensAt(face: Face, along: number, portals: readonly Portal[]): boolean {
  return portals.some(
    ({ seating }) => seating.face === face.id && seating.from <= along + STUB && along - STUB <= seating.to,
  );
}

/** Whether two faces in a row make an inside corner, such as a floor makes with a wall. */
export function isHollow(first: Face, second: Face): boolean {
  return turnBetween(first.facing, second.facing) < 0;
}
