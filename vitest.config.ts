import { defineConfig } from 'vitest/config';

/** Milliseconds. Tests wait on state, so this only ends one that is stuck. Raise it on a slow machine. */
const timeout = Number(process.env.TEST_TIMEOUT_MS ?? 120_000);
const shared = { testTimeout: timeout, hookTimeout: timeout, setupFiles: ['tests/support/seed.ts'] };

export default defineConfig({
  test: {
    projects: [
      { test: { ...shared, name: 'unit', include: ['{apps,packages}/*/src/**/*.test.ts'] } },
      {
        test: {
          ...shared,
          name: 'product',
          include: ['tests/**/*.test.ts'],
          // These run real servers and browsers in real time, so they get the machine to themselves.
          fileParallelism: false,
          sequence: { groupOrder: 1 },
        },
      },
    ],
  },
});
