// The handles that set a selected element's size or velocity. They are derived from its fields.

import {
  addTimes,
  clamp,
  direction,
  dot,
  type Element,
  kindOf,
  leftOf,
  length,
  sub,
  times,
  toRadians,
  toVec,
  type Vec,
  vec,
} from '@throughline/sim';
import {
  elementAt,
  type LevelDoc,
  type Point,
  toPoint,
  valueAt,
  withElement,
  withValue,
} from '../../../session/levels/level-doc.ts';
import { type Field, fieldsFor, leavesOf } from './fields.ts';
import { shifted } from './moving.ts';
import { isSamePath, mountsOf } from './shapes.ts';
import { onGrid, snap } from './snapping.ts';

export interface ValueHandle {
  readonly kind: 'size' | 'velocity';
  readonly at: Vec;
  /** The middle of what it belongs to. */
  readonly from: Vec;
  pull(to: Vec): LevelDoc;
}

/** A velocity's arrow shows the distance covered in this many seconds. */
const ARROW_SECONDS = 0.2;

export function valueHandlesOf(doc: LevelDoc, index: number): ValueHandle[] {
  const element = elementAt(doc, index);
  const put = (next: Element): LevelDoc => withElement(doc, index, next);
  return leavesOf(element.type).flatMap((field): ValueHandle[] => {
    const [place, value] = [[...field.path.slice(0, -1), 'at'], valueAt(element, field.path)];
    const point = valueAt(element, place) as Point | undefined;
    if (point === undefined || value === undefined) return [];
    const from = toVec(point);
    if (field.role === 'velocity') {
      const pull = (to: Vec): LevelDoc =>
        put(withValue(element, field.path, toPoint(onGrid(times(sub(to, from), 1 / ARROW_SECONDS)))));
      const velocity = toVec(value as Point);
      // At zero velocity the handle would cover the element, and get in the way of dragging it.
      return length(velocity) > 0
        ? [{ kind: 'velocity', from, at: addTimes(from, velocity, ARROW_SECONDS), pull }]
        : [];
    }
    const [axis, size] = [axisOf(element, field), value as number];
    if (axis === undefined || field.form !== 'number') return [];
    return [axis, times(axis, -1)].map((way) => ({
      kind: 'size',
      from,
      at: addTimes(from, way, size / 2),
      // The other end stays where it is.
      pull(to) {
        const next = clamp(snap(dot(sub(to, from), way) + size / 2), field.min, field.max);
        const by = times(way, (next - size) / 2);
        const moved =
          place.length > 1 ? withValue(element, place, toPoint(addTimes(from, by, 1))) : shifted(element, by);
        return put(withValue(moved, field.path, next));
      },
    }));
  });
}

/** The direction along which a size field measures its element. Undefined for other fields. */
function axisOf(element: Element, { key, path }: Field): Vec | undefined {
  const mount = mountsOf(element).find((other) => isSamePath(other.path, path.slice(0, -1)));
  if (mount) return key === 'width' ? leftOf(direction(toRadians(mount.facing))) : undefined;
  if (kindOf(element).joint) return undefined;
  const [angle] = fieldsFor(element.type, 'angle');
  if (key === 'length' && angle) return direction(toRadians(valueAt(element, angle.path) as number));
  return { width: vec(1, 0), height: vec(0, 1), thickness: vec(0, 1) }[key];
}
