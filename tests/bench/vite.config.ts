import { defineConfig } from 'vite';

// Benchmarks run as a bundle, like the product. A test runner's module loader would slow every imported call.
export default defineConfig({
  root: import.meta.dirname,
  logLevel: 'warn',
  build: { ssr: 'main.ts', target: 'node20' },
  ssr: { noExternal: true, external: ['playwright-core', 'vite'], resolve: { mainFields: ['module', 'main'] } },
});
