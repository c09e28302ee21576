import { defineConfig } from 'vitest/config';

/** Milliseconds. Tests wait on state, so this only ends one that is stuck. Raise it on a slow machine. */
const timeout = Number(process.env.TEST_TIMEOUT_MS ?? 120_000);

/** `--mode long` adds the soaks, and gives each property test this many times its usual cases. */
const LONG_FACTOR = 20;

export default defineConfig(({ mode }) => {
  const isLong = mode === 'long';
  const shared = {
    testTimeout: timeout * (isLong ? LONG_FACTOR : 1),
    hookTimeout: timeout,
    setupFiles: ['tests/support/seed.ts'],
    exclude: ['**/node_modules/**', ...(isLong ? [] : ['**/*.long.test.ts'])],
    env: { RUNS: process.env.RUNS ?? String(100 * (isLong ? LONG_FACTOR : 1)) },
  };
  return {
    test: {
      projects: [
        { test: { ...shared, name: 'unit', include: ['{apps,packages}/*/src/**/*.test.ts'] } },
        {
          test: {
            ...shared,
            name: 'product',
            include: ['tests/**/*.test.ts'],
            globalSetup: ['tests/support/chromium.ts', 'tests/support/programs.ts'],
            // These run real servers and browsers in real time, so they get the machine to themselves.
            fileParallelism: false,
            sequence: { groupOrder: 1 },
          },
        },
      ],
    },
  };
});
