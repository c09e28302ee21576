// Edits that add and remove elements.

import { addTimes, clamp, distance, type ElementType, elementSchema, outOfWall, type Vec, vec } from '@throughline/sim';
import { elementAt, type LevelDoc, terrainIn, withElement } from '../../../session/levels/level-doc.ts';
import { type Field, fieldsFor, fieldsOf, titleOf } from './fields.ts';
import { movePart } from './moving.ts';
import type { Revision } from './revision.ts';
import { withRiders } from './riders.ts';
import { allParts, mountsOf, type Part, partsOf } from './shapes.ts';
import { airFrom, spanning } from './snapping.ts';
import { accepts, idsIn, refer, referencesOf, rewired } from './wiring.ts';

/** Metres above its first place at which an element's second starts, such as the far end of a track. */
const SECOND_PLACE = 3;

/** A new element's velocity, in m/s. From a floor, it clears a wall of 6 m. */
const FIRST_VELOCITY = [4, 16];

/** What a required number starts at, if its range allows. */
const FIRST_NUMBER = 1000;

/** Values for the fields that have no default. Places start in a corner, out of the way, and every `at` has one. */
function firstValues(type: ElementType, fields: readonly Field[]): Record<string, unknown> {
  const firstOf = (field: Field): unknown => {
    if (field.form === 'group') return firstValues(type, field.fields);
    if (field.form === 'number') return field.role === 'angle' ? 90 : clamp(FIRST_NUMBER, field.min, field.max);
    if (field.form === 'numbers') return field.role === 'place' ? [0, 0] : FIRST_VELOCITY;
    if (field.form === 'choice') return field.options[0];
    if (field.form === 'choices') return [];
    return { text: titleOf(type), reference: '', flag: false }[field.form];
  };
  const wanted = fields.filter(
    ({ key, defaultValue, isOptional }) => key === 'at' || (defaultValue === undefined && !isOptional),
  );
  return Object.fromEntries(wanted.map((field) => [field.key, firstOf(field)]));
}

/** Adds an element at the end of the list, snapped into place and as near to working as it can be made. */
export function place(old: LevelDoc, type: ElementType, point: Vec, isFree = false): LevelDoc {
  const doc = withBodyFor(old, type, point);
  const element = elementSchema.parse({ type, ...firstValues(type, fieldsOf(type)) });
  const index = doc.elements.length;
  let next: LevelDoc = { ...doc, elements: [...doc.elements, element] };
  const places = fieldsFor(type, 'place').filter(({ key, isOptional }) => key === 'at' || !isOptional);
  for (const [order, { path }] of places.entries()) {
    next = movePart(next, index, path, order === 0 ? point : secondPlace(next, index), isFree);
  }
  if (!isFree) next = withElement(next, index, spanning(terrainIn(doc), elementAt(next, index), point));
  const [ends, [nearest]] = [fieldsFor(type, 'body'), nearestFor(next, fieldsFor(type, 'body')[0], point)];
  const farEnd = places[1];
  // A spring with no body does nothing, so its far end is attached to the nearest one.
  if (farEnd && nearest && ends.every((end) => idsIn(elementAt(next, index), end).length === 0)) {
    next = movePart(next, index, farEnd.path, nearest.at);
  }
  const wanting = referencesOf(element).filter(
    ({ isOptional, defaultValue }) => !isOptional && defaultValue === undefined,
  );
  return wanting.reduce((sofar, field) => referToNearest(sofar, index, field, point), next);
}

/** Adds a cube for an element that needs a body, if the level has none. With two ends, the cube hangs from the first. */
function withBodyFor(doc: LevelDoc, type: ElementType, point: Vec): LevelDoc {
  const [field] = fieldsFor(type, 'body');
  if (field === undefined || doc.elements.some((element) => accepts(field, element))) return doc;
  const down = vec(0, -1);
  const drop = fieldsFor(type, 'place').length > 1 ? airFrom(terrainIn(doc).grid, point, down) - 0.5 : 0;
  return place(doc, 'cube', addTimes(point, down, clamp(drop, 0, SECOND_PLACE)));
}

/** Where a new element's second place starts: on the opposite wall if it is mounted, and otherwise above it. */
function secondPlace(doc: LevelDoc, index: number): Vec {
  const [[mount], { grid }] = [mountsOf(elementAt(doc, index)), terrainIn(doc)];
  const { from, direction } = mount
    ? outOfWall(mount)
    : { from: partsOf(doc, index)[0]?.at as Vec, direction: vec(0, 1) };
  const air = airFrom(grid, addTimes(from, direction, 0.5), direction);
  return addTimes(from, direction, mount && air < Infinity ? air : Math.min(air - 0.5, SECOND_PLACE));
}

/** The elements that a reference field could refer to, nearest first. */
function nearestFor(doc: LevelDoc, field: Field | undefined, point: Vec): Part[] {
  return allParts(doc)
    .filter((part) => field && accepts(field, elementAt(doc, part.index)))
    .sort((a, b) => distance(a.at, point) - distance(b.at, point));
}

function referToNearest(doc: LevelDoc, index: number, field: Field, point: Vec): LevelDoc {
  if (idsIn(elementAt(doc, index), field).length > 0) return doc;
  const [nearest] = nearestFor(doc, field, point);
  return nearest ? refer(doc, index, field, nearest.index) : doc;
}

/** Removes elements, what is mounted on them, and every wire to them. */
export function remove({ doc, levelKey, keys }: Revision, chosen: readonly number[]): Revision {
  const indices = withRiders(doc, chosen);
  const kept = doc.elements.filter((_, index) => !indices.includes(index));
  const isGone = (id: string): boolean =>
    doc.elements.some((old) => old.id === id) && !kept.some((other) => other.id === id);
  const elements = kept.map((element) => rewired(element, (id) => (isGone(id) ? undefined : id)));
  return { doc: { ...doc, elements }, levelKey, keys: keys.filter((_, index) => !indices.includes(index)) };
}
