// Checks on the fields by which an element points at another, or at a place.

import { type Path, type Problem, quote } from '../files/problems.ts';
import { closestTo, suggesting } from '../files/suggestions.ts';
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
  return named && isFit(named) ? [] : [wrongReference(elements, path, id, wanted, isFit)];
}

/** Expects an id that no element has, or that of an element that `isFit` refuses. */
export function wrongReference(
  elements: readonly Element[],
  path: Path,
  id: string,
  wanted: string,
  isFit: (element: Element) => boolean,
): Problem {
  // The editor leaves a reference empty when what it named is deleted.
  if (id === '') return { path, cause: `names nothing, but needs ${wanted}` };
  const named = elements.find((other) => other.id === id);
  const why = named ? `that is ${oneOfType(named)}, not ${wanted}` : 'no element has that id';
  return { path, cause: `is ${quote(id)}, but ${why}${suggesting(idMeantBy(elements, id, wanted, isFit))}` };
}

/**
 * The most wrong ids of one level that get a suggestion. Each is compared with every id, and a file that is sent to a
 * server can hold tens of thousands.
 */
const MAX_SUGGESTIONS = 20;

const suggestions = new WeakMap<readonly Element[], Map<string, string | undefined>>();

function idMeantBy(
  elements: readonly Element[],
  id: string,
  wanted: string,
  isFit: (element: Element) => boolean,
): string | undefined {
  const known = suggestions.get(elements) ?? new Map<string, string | undefined>();
  const key = `${wanted}:${id}`;
  suggestions.set(elements, known);
  if (!known.has(key) && known.size < MAX_SUGGESTIONS) {
    const ids = elements.filter(isFit).map((element) => element.id);
    known.set(key, closestTo(id, ids));
  }
  return known.get(key);
}

export function checkInAir(grid: Grid, path: Path, place: readonly [number, number]): Problem[] {
  return isSolidAt(grid, toVec(place)) ? [{ path, cause: `is [${place.join(', ')}], which is in a wall` }] : [];
}
