// A level's recorded solution: an inputs file, within tighter limits.

import * as z from 'zod';
import type { Problem } from '../files/problems.ts';
import { LIMITS } from '../limits.ts';
import { checkOrder, inputsSchema } from './read.ts';

export const solutionSchema = inputsSchema.extend({
  rules: z.int().min(1).optional().describe('The version of the rules that it was recorded under'),
});

export type Solution = z.output<typeof solutionSchema>;

export function checkSolution(solution: Solution): Problem[] {
  const steps = solution.players.flatMap((player) => player.steps);
  const refusal = (cause: string): Problem[] => [{ path: ['solution'], cause }];
  if (steps.length > LIMITS.solutionSteps) {
    return refusal(`must have at most ${LIMITS.solutionSteps} steps, but has ${steps.length}`);
  }
  const seconds = Math.max(...steps.map(({ time }) => time));
  if (seconds > LIMITS.solutionSeconds) {
    return refusal(`must last at most ${LIMITS.solutionSeconds} s, but lasts ${seconds}`);
  }
  return checkOrder(solution, ['solution']);
}
