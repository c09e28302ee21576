import type { LevelFile } from '../model/level.ts';

/** For those who only watch a level. Its solution can be far larger than all the rest. */
export const withoutSolution = ({ solution: _, ...rest }: LevelFile): LevelFile => rest;
