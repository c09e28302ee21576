// Copying and pasting. It goes by the roles of references in the schemas, and knows no type of element.
//
// An element whose original is gone from the same level is being moved, and gets back every reference that it had, at
// either end. Any other is a copy: it shares the original's switches, brings a body of its own, and links to no outsider.

import { add, between, boundsOf, type Element, kindOf, sub, toVec, type Vec, vec, ZERO } from '@throughline/sim';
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
import { pasteOffset } from './group-snapping.ts';
import { movePart, shifted, withFarEndsSeated } from './moving.ts';
import type { Revision } from './revision.ts';
import { withRiders } from './riders.ts';
import { isSamePath, mountsOf, partsOf } from './shapes.ts';
import { restingPlace } from './snapping.ts';
import { allWires, freshId, idsIn, idsTaken, refer, rewired, type Wire, wiresTo } from './wiring.ts';

export interface ClipboardContents {
  /** The level as it was when they were copied. */
  readonly source: Revision;
  /** The indices of the copied elements in `source`, ascending. */
  readonly indices: readonly number[];
  readonly centre: Vec;
}

export function copy(source: Revision, indices: readonly number[]): ClipboardContents {
  const places = indices.flatMap((index) => partsOf(source.doc, index).map(({ at }) => at));
  const { left, right, bottom, top } = boundsOf(places.length > 0 ? places : [ZERO]);
  const centre = between(vec(left, bottom), vec(right, top), 0.5);
  return { source, indices: withRiders(source.doc, indices).toSorted((a, b) => a - b), centre };
}

/** Adds the elements at the end of the list, centred on a point or, if they `snap`, on the nearest where they fit. */
export function paste(
  into: Revision,
  { source, indices, centre }: ClipboardContents,
  point: Vec,
  snap = true,
): Revision {
  // These indices are the source's. `indexNow` maps them to the result's.
  const original = (index: number): number => into.keys.indexOf(source.keys[index] as symbol);
  const isMoved = (index: number): boolean =>
    into.levelKey === source.levelKey && indices.includes(index) && original(index) < 0;
  const wires = allWires(source.doc);
  const outgoing = wires.filter(({ index, named }) => indices.includes(index) && !indices.includes(named));
  const needsBody = ({ index, field, named }: Wire): boolean =>
    field.role === 'body' && !(isMoved(index) && original(named) >= 0);
  const members = [...new Set([...indices, ...outgoing.filter(needsBody).map(({ named }) => named)])];
  const first = into.doc.elements.length;
  const indexNow = (index: number): number =>
    members.includes(index) ? first + members.indexOf(index) : original(index);

  const group = renamed(into.doc, gathered(source.doc, wires, indices, members));
  const added = { ...into.doc, elements: [...into.doc.elements, ...group] };
  const offset = sub(point, centre);
  let doc = snap ? snapped(added, first, source.doc, offset) : movedFrom(added, first, offset);

  for (const wire of wires) {
    const isOutgoing = members.includes(wire.index);
    if (isOutgoing === members.includes(wire.named)) continue;
    const isKept = isOutgoing ? isMoved(wire.index) || wire.field.role === 'switch' : isMoved(wire.named);
    const now = { ...wire, index: indexNow(wire.index), named: indexNow(wire.named) };
    if (!isKept || now.index < 0 || now.named < 0 || !isFree(doc, now)) continue;
    doc = refastened(refer(doc, now.index, now.field, now.named), now, source.doc, wire, isOutgoing);
  }
  doc = withFarEndsSeated(doc, members.map(indexNow));
  const keys = members.map((index) => (isMoved(index) ? (source.keys[index] as symbol) : Symbol()));
  return { ...into, doc, keys: [...into.keys, ...keys] };
}

/**
 * The members, without their references to outsiders. A copied body that no joint holds starts at the element that
 * refers to it.
 */
function gathered(
  source: LevelDoc,
  wires: readonly Wire[],
  chosen: readonly number[],
  members: readonly number[],
): Element[] {
  const inner = wires.filter(({ index, named }) => members.includes(index) && members.includes(named));
  const ids = new Set(inner.map(({ named }) => elementAt(source, named).id));
  return members.map((member) => {
    const element = rewired(elementAt(source, member), (id) => (ids.has(id) ? id : undefined));
    if (chosen.includes(member)) return element;
    const holders = inner.filter(({ named }) => named === member).map(({ index }) => elementAt(source, index));
    if (holders.some((holder) => kindOf(holder).joint)) return element;
    const at = restingPlace(terrainIn(source), element, toVec(valueAt(holders[0], ['at']) as Point));
    return withValue(element, ['at'], toPoint(at));
  });
}

/** The group, with a new id for each one that the document already uses. */
function renamed(doc: LevelDoc, group: readonly Element[]): Element[] {
  const taken = idsTaken(doc);
  const names = group.map(({ id, type }) => {
    const name = id !== undefined && taken.has(id) ? freshId(type, taken) : id;
    if (name !== undefined) taken.add(name);
    return name;
  });
  const nameOf = (id: string): string | undefined => names[group.findIndex((element) => element.id === id)];
  return group.map((element, index) => withValue(rewired(element, nameOf), ['id'], names[index]));
}

const movedFrom = (doc: LevelDoc, first: number, by: Vec): LevelDoc => ({
  ...doc,
  elements: doc.elements.map((element, index) => (index < first ? element : shifted(element, by))),
});

/** Moves the elements from `first` on. One that is alone snaps as if it were dragged there, and a pair end by end. */
function snapped(doc: LevelDoc, first: number, source: LevelDoc, offset: Vec): LevelDoc {
  const [group, parts] = [doc.elements.slice(first), partsOf(doc, first)];
  const [element, second] = group as [Element, Element?];
  if (!second && !kindOf(element).joint && (parts.length === 1 || parts.length === mountsOf(element).length)) {
    return parts.reduce((next, { path, at }) => movePart(next, first, path, add(at, offset)), doc);
  }
  const others = { ...doc, elements: doc.elements.slice(0, first) };
  return movedFrom(doc, first, pasteOffset(others, source, group, offset));
}

/** Whether a wire can be made without undoing one that has been made since. */
function isFree(doc: LevelDoc, { index, field, named }: Wire): boolean {
  if (field.form === 'reference' && field.isList) return true;
  const isEmpty = (end: number): boolean => idsIn(elementAt(doc, end), field).length === 0;
  if (field.role !== elementAt(doc, index).type) return isEmpty(index);
  return [index, named].every((end) => isEmpty(end) && !wiresTo(doc, end).some((to) => to.field === field));
}

/** Puts a joint's end back on the spot of its body that it held in the source, whichever of the two has moved. */
function refastened(doc: LevelDoc, now: Wire, source: LevelDoc, was: Wire, isPasted: boolean): LevelDoc {
  const joint = elementAt(doc, now.index);
  const isBeside = ({ path }: Field): boolean => isSamePath(path.slice(0, -1), now.field.path.slice(0, -1));
  const end = fieldsFor(joint.type, 'place').find(isBeside);
  const spot = end && (valueAt(elementAt(source, was.index), end.path) as Point | undefined);
  if (!kindOf(joint).joint || now.field.role !== 'body' || !end || !spot) return doc;
  // A pin that is pasted goes where it is put, and one that holds a second body stays with that.
  const isPin = fieldsFor(joint.type, 'place').length === 1;
  const bodies = fieldsFor(joint.type, 'body').flatMap((field) => idsIn(elementAt(source, was.index), field));
  if (isPin && (isPasted || bodies.length > 1)) return doc;
  const centreOf = (of: LevelDoc, index: number): Vec => toVec(valueAt(elementAt(of, index), ['at']) as Point);
  const at = add(toVec(spot), sub(centreOf(doc, now.named), centreOf(source, was.named)));
  return withElement(doc, now.index, withValue(joint, end.path, toPoint(at)));
}
