import type { Path, Problem } from '../files/problems.ts';
import { facingFromDegrees } from '../maths/facing.ts';
import { alongFace, type Faces, faceAt, type Span } from './faces.ts';
import { toVec } from './fields.ts';

/** Something that a level fixes flat against a wall: a plate, or an end of a pair. */
export interface Mount {
  /** Where it stands within its element, for messages. */
  readonly path: Path;
  readonly at: readonly [number, number];
  /** Degrees. */
  readonly facing: number;
  readonly width: number;
}

/** The part of a face that something takes up. */
export interface WallSpan extends Span {
  readonly face: number;
}

/** Metres that a mount may be off its face: a spot on a slope has no short decimal. */
const TOLERANCE = 0.01;

/** Finds the face under a mount, or says why there is none. */
export function spanOfMount(faces: Faces, mount: Mount): WallSpan | Problem {
  const centre = toVec(mount.at);
  const face = faceAt(faces, centre, facingFromDegrees(mount.facing), TOLERANCE);
  if (face === undefined) {
    return { path: mount.path, cause: `is at [${mount.at.join(', ')}], where no wall faces ${mount.facing} degrees` };
  }
  const along = alongFace(face, centre);
  const [from, to] = [along - mount.width / 2, along + mount.width / 2];
  if (from < -TOLERANCE || to > face.length + TOLERANCE) {
    return { path: mount.path, cause: `is ${mount.width} m wide, and runs past the end of its wall` };
  }
  return { face: face.id, from, to };
}

export function spansOverlap(a: WallSpan, b: WallSpan): boolean {
  return a.face === b.face && a.from < b.to - TOLERANCE && b.from < a.to - TOLERANCE;
}
