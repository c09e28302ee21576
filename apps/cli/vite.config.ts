import { chmod } from 'node:fs/promises';
import { defineConfig, type Plugin } from 'vite';
import manifest from '../../package.json' with { type: 'json' };

const ENTRY = 'throughline.js';

/** npm marks a `bin` as executable only when it installs it, and a checkout is built after that. */
const executable: Plugin = {
  name: 'executable',
  writeBundle: ({ dir }) => chmod(`${dir}/${ENTRY}`, 0o755),
};

export default defineConfig({
  plugins: [executable],
  ssr: {
    // An installed copy has only the root package's dependencies beside it, so everything else is inlined.
    noExternal: true,
    external: Object.keys(manifest.dependencies),
    // jsonc-parser's `main` is UMD, whose calls to `require` no bundler can follow.
    resolve: { mainFields: ['module', 'main'] },
  },
  build: {
    ssr: true,
    target: 'node20',
    license: { fileName: 'licenses.md' },
    rolldownOptions: {
      // Each worker thread is an entry, which `workerUrl` in the server finds by its name.
      input: {
        throughline: 'src/main.ts',
        'preview.worker': '../server/src/previews/preview.worker.ts',
        'sqlite.worker': '../server/src/database/sqlite.worker.ts',
        'verifier.worker': '../server/src/verifier/verifier.worker.ts',
      },
      // Chunks lie beside the entry, so the client is at the same relative path from any of them.
      output: { entryFileNames: '[name].js', chunkFileNames: '[name]-[hash].js' },
    },
  },
});
