// Checks on the fields by which an element points at another, or at a place.

import type { Element } from '../elements/registry.ts';
import { type Path, type Problem, quote } from '../files/problems.ts';
import { toVec } from './fields.ts';
import { type Grid, isSolidAt } from './tiles.ts';

/** `wanted` says in words what `isFit` accepts. */
export function checkReference(
  elements: readonly Element[],
  path: Path,
  id: string,
  wanted: string,
  isFit: (element: Element) => boolean,
): Problem[] {
  const named = elements.find((other) => other.id === id);
  if (named && isFit(named)) return [];
  const why = named
    ? `that is a${/^[aeiou]/.test(named.type) ? 'n' : ''} ${named.type}, not ${wanted}`
    : 'no element has that id';
  return [{ path, cause: `is ${quote(id)}, but ${why}` }];
}

export function checkInAir(grid: Grid, path: Path, place: readonly [number, number]): Problem[] {
  return isSolidAt(grid, toVec(place)) ? [{ path, cause: `is [${place.join(', ')}], which is in a wall` }] : [];
}
