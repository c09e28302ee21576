// Edits to where elements are, and which way they point.

import {
  add,
  direction,
  distance,
  type Element,
  elementOfKey,
  type Facing,
  facingFromDegrees,
  kindOf,
  leftOf,
  type Mount,
  type Path,
  spanOfMount,
  spansOverlap,
  times,
  toRadians,
  toVec,
  turned,
  type Vec,
} from '@throughline/sim';
import {
  elementAt,
  type LevelDoc,
  type Point,
  terrainIn,
  toPoint,
  valueAt,
  withElement,
  withValue,
} from '../../../session/levels/level-doc.ts';
import { type Field, fieldsFor } from './fields.ts';
import { dragOffset } from './group-snapping.ts';
import { platformFacesIn, ridesOn, takenBesides } from './riders.ts';
import { allParts, contains, isSamePath, mountsOf } from './shapes.ts';
import { onGrid, restingPlace, type WallSpot, wallSpotNear } from './snapping.ts';
import { accepts, refer, withIds } from './wiring.ts';

/** Metres between the places that a free move can reach. */
const FINE = 0.05;

/** Metres that a nudged element may be moved further, to stay on a wall. */
const CLING = 1.5;

/** Degrees for each turn of an element that can have any angle. */
const TURN = 45;

/** The field by which a mount names the platform that it is on, if it can be on one. */
const platformFieldOf = ({ type }: Element, { path }: Mount): Field | undefined =>
  fieldsFor(type, 'platform').find((field) => isSamePath(field.path.slice(0, -1), path));

/** Takes a mount to the nearest wall or platform that has room, and that faces a given way if there is one. */
function mountedNear(doc: LevelDoc, index: number, mount: Mount, point: Vec, facing?: Facing): LevelDoc | undefined {
  const element = elementAt(doc, index);
  const field = platformFieldOf(element, mount);
  const faces = [...terrainIn(doc).faces.all, ...(field ? platformFacesIn(doc) : [])];
  const spot = wallSpotNear(faces, point, mount.width, takenBesides(doc, index, mount), facing);
  if (spot === undefined) return undefined;
  const moved = seated(element, mount, spot);
  if (field && spot.face < 0) return refer(withElement(doc, index, moved), index, field, elementOfKey(spot.face));
  return withElement(doc, index, field ? withIds(moved, field, []) : moved);
}

function withPoints(element: Element, role: 'place' | 'velocity', change: (point: Vec, path: Path) => Vec): Element {
  return fieldsFor(element.type, role).reduce((next, { path }) => {
    const point = valueAt(element, path) as Point | undefined;
    return point ? withValue(next, path, toPoint(change(toVec(point), path))) : next;
  }, element);
}

export const shifted = (element: Element, by: Vec): Element => withPoints(element, 'place', (at) => add(at, by));

/** Puts a mount on a wall. The element's velocity turns with it, so that a launcher still throws away from the wall. */
function seated(element: Element, mount: Mount, { at, facing }: WallSpot): Element {
  const turn = direction(toRadians(facing * 45 - mount.facing));
  const aimed = withPoints(element, 'velocity', (old) => add(times(old, turn.x), times(leftOf(old), turn.y)));
  return withValue(withValue(aimed, [...mount.path, 'at'], toPoint(at)), [...mount.path, 'facing'], facing * 45);
}

/** Takes one place of an element to a point, and lets it snap to a wall, a floor or a body. `isFree` skips the floor. */
export function movePart(doc: LevelDoc, index: number, path: Path, to: Vec, isFree = false): LevelDoc {
  const [element, terrain] = [elementAt(doc, index), terrainIn(doc)];
  const mount = mountsOf(element).find((other) => isSamePath([...other.path, 'at'], path));
  const mounted = mount && mountedNear(doc, index, mount, to);
  if (mounted) return mounted;
  const isWhole = isSamePath(path, ['at']) && !mount;
  const at = isFree ? onGrid(to, FINE) : isWhole ? restingPlace(terrain, element, to) : onGrid(to);
  const moved = withElement(doc, index, withValue(element, path, toPoint(at)));
  return kindOf(element).joint ? fasten(moved, index, path, to) : moved;
}

/** Attaches a joint's end to the body that it is dropped on, or with no body there to the level. */
function fasten(doc: LevelDoc, index: number, path: Path, point: Vec): LevelDoc {
  const joint = elementAt(doc, index);
  const field = fieldsFor(joint.type, 'body').find((other) => isSamePath(other.path.slice(0, -1), path.slice(0, -1)));
  if (field === undefined) return doc;
  const body = allParts(doc).find((part) => accepts(field, elementAt(doc, part.index)) && contains(part, point));
  if (body === undefined) return field.isOptional ? withElement(doc, index, withIds(joint, field, [])) : doc;
  // A drop near the body's centre snaps to the centre.
  const centred = distance(body.at, point) < 0.5 ? withValue(doc, ['elements', index, ...path], toPoint(body.at)) : doc;
  return refer(centred, index, field, body.index);
}

/** Moves elements by one offset. It is adjusted to keep the mounted ones on walls, if there are walls nearby. */
export function moveAll(doc: LevelDoc, indices: readonly number[], wanted: Vec): LevelDoc {
  const group = indices.map((index) => elementAt(doc, index));
  const by = group.length > 1 ? dragOffset(doc, group, wanted) : wanted;
  const cling = (element: Element, mount: Mount): Element => {
    if (mount.on !== undefined) return element;
    const seat = wallSpotNear(
      terrainIn(doc).faces.all,
      toVec(mount.at),
      mount.width,
      [],
      facingFromDegrees(mount.facing),
    );
    return seat && distance(seat.at, toVec(mount.at)) <= CLING ? seated(element, mount, seat) : element;
  };
  const move = (element: Element): Element => (group.length > 1 ? element : mountsOf(element).reduce(cling, element));
  const elements = doc.elements.map((old, index) => (indices.includes(index) ? move(shifted(old, by)) : old));
  return withFarEndsSeated({ ...doc, elements }, indices);
}

/** Finds a wall for each end that a platform has taken off its own, by carrying the other end of its pair. */
export function withFarEndsSeated(doc: LevelDoc, indices: readonly number[]): LevelDoc {
  const seat = (sofar: LevelDoc, index: number, mount: Mount): LevelDoc => {
    const span = spanOfMount(terrainIn(sofar).faces, mount);
    const isSeated = 'face' in span && !takenBesides(sofar, index, mount).some((other) => spansOverlap(span, other));
    if (mount.on !== undefined || isSeated) return sofar;
    return facedTo(sofar, index, mount, facingFromDegrees(mount.facing)) ?? sofar;
  };
  return indices
    .filter((index) => ridesOn(elementAt(doc, index)).length > 0)
    .reduce(
      (sofar, index) => mountsOf(elementAt(doc, index)).reduce((next, mount) => seat(next, index, mount), sofar),
      doc,
    );
}

/** Takes a mount to the nearest wall that faces a given way. Undefined if no such wall has room. */
export function facedTo(doc: LevelDoc, index: number, mount: Mount, facing: Facing): LevelDoc | undefined {
  return mountedNear(doc, index, mount, toVec(mount.at), facing);
}

/** A step counter-clockwise, or with -1 clockwise. What is mounted goes to the nearest wall that faces the next way. */
export function turn(doc: LevelDoc, index: number, way: 1 | -1): LevelDoc {
  const element = elementAt(doc, index);
  const [[mount], [angle]] = [mountsOf(element), fieldsFor(element.type, 'angle')];
  if (mount) {
    const facings = [1, 2, 3, 4, 5, 6, 7].map((eighths) => turned(facingFromDegrees(mount.facing), way * eighths));
    return facings.flatMap((facing) => facedTo(doc, index, mount, facing) ?? [])[0] ?? doc;
  }
  if (angle?.form !== 'number') return doc;
  const degrees = (valueAt(element, angle.path) as number) + way * (angle.step ?? TURN);
  return withValue(doc, ['elements', index, ...angle.path], (degrees + 720) % 360);
}
