// The entry of the verifier's worker thread.

import { type Jobs, runJob } from './jobs.ts';
import type { Outcome } from './results.ts';

export const run = ({ name, given }: { name: keyof Jobs; given: readonly unknown[] }): Outcome => runJob(name, given);
