import fc from 'fast-check';

// Property tests are seeded, so a failure can always be run again. `npm run test:long` raises the number of runs.
fc.configureGlobal({ seed: Number(process.env.SEED ?? 1), numRuns: Number(process.env.RUNS) });
