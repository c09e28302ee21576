import { defineConfig } from 'vite';

// Node 20 can't run TypeScript, so the script is bundled first.
export default defineConfig({
  root: import.meta.dirname,
  logLevel: 'warn',
  build: { ssr: 'main.ts', target: 'node20' },
  ssr: { noExternal: ['gifenc'], resolve: { mainFields: ['module', 'main'] } },
});
