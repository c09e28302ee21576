import { elementSchema } from '../elements/registry.ts';
import type { Problem } from '../files/problems.ts';
import type { Terrain } from '../level/terrain.ts';
import type { Element } from '../model/element.ts';
import type { Level, LevelFile } from '../model/level.ts';
import { checkElements } from './checks.ts';
import { assemble } from './load.ts';

/** A level that is still being built. */
export interface Draft {
  /** The problems for which `loadLevel` would refuse it. */
  readonly problems: readonly Problem[];
  /** The valid parts of the level, for display only: it may have no spawn, or too many bodies to play. */
  readonly level: Level;
}

/** Expects a file that has passed `checkForm`, and the terrain of its rows. */
export function draftOf(file: LevelFile, terrain: Terrain): Draft {
  const check = (elements: readonly Element[]): Problem[] => checkElements(elements, terrain.grid, terrain.faces);
  const problems = check(file.elements);
  let { elements } = file;
  // Leaving an element out can spoil another that names it, so this goes on until all that is left holds together.
  for (let faults = problems; faults.some(({ path }) => path.length > 1); faults = check(elements)) {
    elements = elements.flatMap((element, index) => {
      const fault = faults.find(({ path }) => path[1] === index);
      return fault ? without(element, fault) : element;
    });
  }
  return { problems, level: assemble({ ...file, elements }, terrain) };
}

/** The element without the wire or field that is at fault, or nothing if it can't do without that. */
function without(element: Element, { path: [, , key = '', wire] }: Problem): Element[] {
  const value = (element as Record<string, unknown>)[key];
  if (value === undefined) return [];
  const rest = Array.isArray(value) && typeof wire === 'number' ? value.toSpliced(wire, 1) : undefined;
  const { data } = elementSchema.safeParse({ ...element, [key]: rest });
  // A default may have put the same value back.
  return data && JSON.stringify(data) !== JSON.stringify(element) ? [data] : [];
}
