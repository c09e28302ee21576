// Looks for a way to finish a chamber, with all of its robots, that does without an element that it is meant to need.

import { type Element, kindOf, type Level, loadLevel, startState } from '@throughline/sim';
import { type Chamber, seatsOf } from '../chamber.ts';
import { describeRoute } from './describe.ts';
import type { SearchBudget } from './explore.ts';
import { followSolution } from './scripted.ts';
import { Search } from './search.ts';
import { inputsBetween } from './timeline.ts';

/** The steps of a route through the chamber with that element taken out, or null if none is found. */
export function findSkip(chamber: Chamber, id: string, { seed, ticks }: SearchBudget): string[] | null {
  const level = without(chamber.level, id);
  const [seats, search] = [
    seatsOf(chamber),
    new Search(level, seed, { isGoal: ({ solvedTick }) => solvedTick !== null }),
  ];
  const start = startState(level, seats);
  search.startFrom(start);
  search.startFrom(start, followSolution(chamber, startState(chamber.level, seats)).inputs);
  search.runUntil(ticks);
  return search.found && describeRoute(level, start, inputsBetween(null, search.found));
}

/** A level less one element, and less whatever is fixed to it. A switch is replaced by one that never comes on. */
function without({ file }: Level, id: string): Level {
  if (!file.elements.some((element) => element.id === id)) {
    throw new RangeError(`The key element "${id}" is not in the level.`);
  }
  // A switch on a wall may count as in it, where no gate can be. A spawn is always in the air.
  const at = file.elements.find((element) => element.type === 'spawn')?.at;
  const elements = file.elements.flatMap((element): object | object[] => {
    if (element.id === id) return kindOf(element).signal ? { type: 'any', id, at } : [];
    if (element.type === 'frame' && element.link === id) return { ...element, link: undefined };
    return isFixedTo(element, id) ? [] : element;
  });
  return loadLevel({ ...file, solution: undefined, elements });
}

function isFixedTo(element: Element, id: string): boolean {
  if (element.type === 'dispenser') return element.item === id;
  if (element.type === 'hinge') return element.body === id || element.to === id;
  if (element.type === 'pair') return element.a.on === id || element.b.on === id;
  return (element.type === 'rod' || element.type === 'spring') && (element.a.body === id || element.b.body === id);
}
