import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

/** Milliseconds. Tests wait on state, so this only ends one that is stuck. Raise it on a slow machine. */
const timeout = Number(process.env.TEST_TIMEOUT_MS ?? 300_000);

/** `--mode long` adds the soaks, and gives each property test this many times its usual cases. */
const LONG_FACTOR = 20;

export default defineConfig(({ mode }) => {
  const isLong = mode === 'long';
  const shared = {
    testTimeout: timeout * (isLong ? LONG_FACTOR : 1),
    hookTimeout: timeout,
    // Files share a process, and with it the loaded modules, the compiled simulation and one browser.
    isolate: false,
    execArgv: ['--import', new URL('scripts/typescript-loader.js', import.meta.url).href],
    server: { deps: { external: [/\/packages\/\w+\/src\/.*(?<!\.test)\.ts$/] } },
    setupFiles: ['tests/support/seed.ts'],
    exclude: ['**/node_modules/**', ...(isLong ? [] : ['**/*.long.test.ts'])],
    env: { RUNS: process.env.RUNS ?? String(100 * (isLong ? LONG_FACTOR : 1)) },
  };
  const globalSetup = ['tests/support/chromium.ts', 'tests/support/server-process.ts'];
  // These run servers and browsers in real time, so in one run with the others they start once the processors are free.
  const realTime = { ...shared, sequence: { groupOrder: 1 } };
  return {
    test: {
      // Vitest would keep a core for itself, which is half of a small machine.
      maxWorkers: availableParallelism(),
      projects: [
        {
          test: {
            ...shared,
            name: 'unit',
            setupFiles: [...shared.setupFiles, 'tests/support/fresh-modules.ts'],
            include: ['{apps,packages}/*/src/**/*.test.ts', 'tests/*.test.ts'],
            exclude: [...shared.exclude, '**/*.slow.test.ts'],
          },
        },
        {
          test: {
            ...shared,
            name: 'slow',
            include: ['{apps,packages}/*/src/**/*.slow.test.ts', 'tests/**/*.slow.test.ts'],
            // `test:product` gives these only the time that the product tests leave.
            testTimeout: 3 * shared.testTimeout,
          },
        },
        {
          test: {
            ...shared,
            name: 'community',
            include: ['tests/community/*.test.ts'],
            globalSetup: ['tests/support/postgres.ts'],
          },
        },
        { test: { ...realTime, name: 'journeys', include: ['tests/journeys/*.test.ts'], globalSetup } },
        {
          test: {
            ...shared,
            name: 'browser',
            sequence: { groupOrder: 2 },
            // A worker that drives a browser waits for about a third of its time.
            maxWorkers: Math.ceil(1.5 * availableParallelism()),
            include: ['tests/browser/*.test.ts'],
            globalSetup,
          },
        },
        {
          test: {
            ...shared,
            name: 'product',
            // These count their servers' ticks, so each has a core, and none runs beside the browser tests.
            sequence: { groupOrder: 3 },
            include: ['tests/*/**/*.test.ts'],
            exclude: [...shared.exclude, 'tests/{journeys,browser,community}/**', '**/*.slow.test.ts'],
            globalSetup: [...globalSetup, 'tests/support/programs.ts'],
          },
        },
      ],
    },
  };
});
