// Elements' outlines, for picking and highlighting. They come from the fields, so they exist for invalid elements too.

import {
  add,
  addTimes,
  type Box,
  boundsOf,
  cross,
  direction,
  type Element,
  kindOf,
  leftOf,
  type Mount,
  overlaps,
  type Path,
  sub,
  toRadians,
  toVec,
  type Vec,
} from '@throughline/sim';
import { presentationOf } from '../../../engine/elements/registry.ts';
import { elementAt, type LevelDoc, type Point, valueAt } from '../../../session/levels/level-doc.ts';
import { fieldsFor } from './fields.ts';

/** A part of an element that can be dragged. */
export interface Part {
  readonly index: number;
  /** The path of its position field within the element. */
  readonly path: Path;
  readonly at: Vec;
  /** Counter-clockwise. */
  readonly corners: readonly Vec[];
  /** Whether it is only a control point of another part, such as the far end of a track. */
  readonly isControlPoint: boolean;
}

/** Metres across a part that has no size of its own, and across a control point. Both are easy to hit at any usual zoom. */
const [DEFAULT_SIZE, CONTROL_POINT] = [0.9, 0.6];

/** Metres that a mounted part is taken to stand out of its wall, and to reach into it. */
const [MOUNT_OUT, MOUNT_IN] = [0.5, 0.25];

function rectangleAt(centre: Vec, length: number, thickness: number, degrees = 0): Vec[] {
  const along = direction(toRadians(degrees));
  const corner = (x: number, y: number): Vec =>
    addTimes(addTimes(centre, along, (x * length) / 2), leftOf(along), (y * thickness) / 2);
  return [corner(-1, -1), corner(1, -1), corner(1, 1), corner(-1, 1)];
}

export const mountsOf = (element: Element): Mount[] => kindOf(element).mounts?.(element) ?? [];

export const isSamePath = (a: Path, b: Path): boolean => a.join() === b.join();

/** The outline of an element that is not mounted, were it at `centre`. */
export function outlineAt(element: Element, centre: Vec): Vec[] {
  const own = kindOf(element).outline?.(element);
  if (own && 'at' in element) return own.map((corner) => add(corner, sub(centre, toVec(element.at))));
  const size = presentationOf(element).editor?.size?.(element);
  if (size) return rectangleAt(centre, size.width, size.height);
  const { length, width, height } = element as { length?: number; width?: number; height?: number };
  const [angle] = fieldsFor(element.type, 'angle');
  if (length && angle) return rectangleAt(centre, length, CONTROL_POINT, valueAt(element, angle.path) as number);
  return rectangleAt(centre, width ?? DEFAULT_SIZE, height ?? (width ? CONTROL_POINT : DEFAULT_SIZE));
}

export function partsOf(doc: LevelDoc, index: number): Part[] {
  const element = elementAt(doc, index);
  const mounts = mountsOf(element);
  return fieldsFor(element.type, 'place').flatMap(({ key, path }): Part[] => {
    const point = (valueAt(element, path) as Point | undefined) ?? fastenedAt(doc, element, path);
    if (point === undefined) return [];
    const [at, mount] = [toVec(point), mounts.find((other) => isSamePath([...other.path, 'at'], path))];
    const part = { index, path, at, isControlPoint: key !== 'at' };
    if (mount) {
      const middle = addTimes(at, direction(toRadians(mount.facing)), (MOUNT_OUT - MOUNT_IN) / 2);
      return [{ ...part, corners: rectangleAt(middle, MOUNT_OUT + MOUNT_IN, mount.width, mount.facing) }];
    }
    const isWhole = isSamePath(path, ['at']) && !kindOf(element).joint;
    return [{ ...part, corners: isWhole ? outlineAt(element, at) : rectangleAt(at, CONTROL_POINT, CONTROL_POINT) }];
  });
}

/** A joint's end that names no place is at its body's centre. */
function fastenedAt(doc: LevelDoc, element: Element, path: Path): Point | undefined {
  const name = valueAt(element, [...path.slice(0, -1), 'body']);
  const body = doc.elements.find(({ id }) => id !== undefined && id === name);
  return valueAt(body, ['at']) as Point | undefined;
}

export const allParts = (doc: LevelDoc): Part[] => doc.elements.flatMap((_, index) => partsOf(doc, index));

export const contains = ({ corners }: Part, point: Vec): boolean =>
  corners.every((to, index) => {
    const from = corners.at(index - 1) as Vec;
    return cross(sub(to, from), sub(point, from)) >= 0;
  });

function areaOf({ corners }: Part): number {
  const { left, right, bottom, top } = boundsOf(corners);
  return (right - left) * (top - bottom);
}

/** The smallest part under a point, so that a cube in an exit can be picked. Only selected elements have control points. */
export function partAt(doc: LevelDoc, point: Vec, selected: readonly number[] = []): Part | undefined {
  return allParts(doc)
    .filter((part) => contains(part, point) && (!part.isControlPoint || selected.includes(part.index)))
    .sort((a, b) => areaOf(a) - areaOf(b))[0];
}

export function elementsIn(doc: LevelDoc, box: Box): number[] {
  const parts = allParts(doc).filter(
    ({ corners, isControlPoint }) => !isControlPoint && overlaps(boundsOf(corners), box),
  );
  return [...new Set(parts.map(({ index }) => index))];
}
