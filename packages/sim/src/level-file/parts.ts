import type { LevelFile } from '../model/level.ts';

/** For those who only watch a level. Its solution can be far larger than all the rest. */
export const withoutSolution = ({ solution: _, ...rest }: LevelFile): LevelFile => rest;

/** A level without what is written about it. Two levels for which this is equal play alike. */
export function playedPartOf({ $schema, name, goal, author, hints, par, solution, ...rest }: LevelFile): object {
  return rest;
}
