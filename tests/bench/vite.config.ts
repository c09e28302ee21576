import { join } from 'node:path';
import { defineConfig } from 'vite';

// Benchmarks run as a bundle, like the product. A test runner's module loader would slow every imported call.
export default defineConfig({
  root: import.meta.dirname,
  logLevel: 'warn',
  build: {
    ssr: true,
    target: 'node20',
    rolldownOptions: {
      input: [
        'main.ts',
        'build-thread.ts',
        'rooms/stock.ts',
        'rooms/probe.ts',
        '../../apps/server/src/database/sqlite.worker.ts',
      ].map((entry) => join(import.meta.dirname, entry)),
      output: { chunkFileNames: '[name]-[hash].js' },
    },
  },
  ssr: {
    noExternal: true,
    external: [
      'libsql',
      'pg',
      'playwright-core',
      'vite',
      '@colyseus/core',
      '@colyseus/schema',
      '@colyseus/ws-transport',
    ],
    resolve: { mainFields: ['module', 'main'] },
  },
});
