import * as z from 'zod';
import { elementSchema } from '../elements/registry.ts';
import { solutionSchema } from '../inputs-file/solution.ts';
import { settingsSchema } from '../level/settings.ts';
import { LIMITS } from '../limits.ts';

export const levelSchema = settingsSchema.extend({
  elements: z.array(elementSchema).max(LIMITS.elements),
  solution: solutionSchema.optional().describe('Recorded inputs that solve it, as in an inputs file'),
});
