import { type Path, type Problem, quote } from '../files/problems.ts';
import { facingFromDegrees, facingVector } from '../maths/facing.ts';
import { dot, sub } from '../maths/vec.ts';
import { alongFace, type Face, type Faces, faceAt, type Span } from './faces.ts';
import { toVec } from './fields.ts';

/** Something that a level fixes flat against a wall: a plate, or an end of a pair. */
export interface Mount {
  /** Where it stands within its element, for messages. */
  readonly path: Path;
  readonly at: readonly [number, number];
  /** Degrees. */
  readonly facing: number;
  readonly width: number;
  /** The id of the platform that it is on, if it is not on tiles. */
  readonly on?: string | undefined;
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
  return spanOn(face, mount);
}

/** The same for a mount on a platform, given the platform's faces at the start. */
export function spanOnPlatform(faces: readonly Face[], mount: Mount): WallSpan | Problem {
  const face = faces.find(({ facing }) => facing === facingFromDegrees(mount.facing));
  if (face === undefined) {
    return {
      path: [...mount.path, 'facing'],
      cause: `is ${mount.facing}, but a platform faces only 0, 90, 180 and 270 degrees`,
    };
  }
  if (Math.abs(dot(sub(toVec(mount.at), face.from), facingVector(face.facing))) <= TOLERANCE)
    return spanOn(face, mount);
  const axis = face.tangent.x === 0 ? 'x' : 'y';
  const side = `the side of ${quote(mount.on)} that faces ${mount.facing} degrees`;
  return {
    path: mount.path,
    cause: `is at [${mount.at.join(', ')}], but ${side} starts at ${axis} = ${Number(face.from[axis].toFixed(3))}`,
  };
}

function spanOn(face: Face, mount: Mount): WallSpan | Problem {
  const along = alongFace(face, toVec(mount.at));
  const from = along - mount.width / 2;
  const to = along + mount.width / 2;
  if (from < -TOLERANCE || to > face.length + TOLERANCE) {
    return {
      path: mount.path,
      cause: `is ${mount.width} m wide, and runs past the end of its ${face.slab ? 'platform' : 'wall'}`,
    };
  }
  return { face: face.id, from, to };
}

export function spansOverlap(a: WallSpan, b: WallSpan): boolean {
  return a.face === b.face && a.from < b.to - TOLERANCE && b.from < a.to - TOLERANCE;
}
