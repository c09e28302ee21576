// Checks on the fields by which an element points at another, or at a place.

import { type Path, type Problem, quote } from '../files/problems.ts';
import { toVec } from '../level/fields.ts';
import { type Grid, isSolidAt } from '../level/tiles.ts';
import type { Element } from '../model/element.ts';

/** Such as "a plate" or "an exit". */
export const oneOfType = ({ type }: Element): string => `a${/^[aeiou]/.test(type) ? 'n' : ''} ${type}`;

/** `wanted` says in words what `isFit` accepts. */
export function checkReference(
  elements: readonly Element[],
  path: Path,
  id: string,
  wanted: string,
  isFit: (element: Element) => boolean,
): Problem[] {
  const named = elements.find((other) => other.id === id);
  return named && isFit(named) ? [] : [wrongReference(path, id, wanted, named)];
}

/** `named` is the element that has the id, if any does. */
export function wrongReference(path: Path, id: string, wanted: string, named: Element | undefined): Problem {
  // The editor leaves a reference empty when what it named is deleted.
  if (id === '') return { path, cause: `names nothing, but needs ${wanted}` };
  const why = named ? `that is ${oneOfType(named)}, not ${wanted}` : 'no element has that id';
  return { path, cause: `is ${quote(id)}, but ${why}` };
}

export function checkInAir(grid: Grid, path: Path, place: readonly [number, number]): Problem[] {
  return isSolidAt(grid, toVec(place)) ? [{ path, cause: `is [${place.join(', ')}], which is in a wall` }] : [];
}
