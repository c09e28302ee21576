import { constants } from 'node:zlib';
import prefresh from '@prefresh/vite';
import { defineConfig, type Plugin, runnerImport } from 'vite';
import { compression, defineAlgorithm } from 'vite-plugin-compression2';
import { installable } from './installable.ts';

/** The two levels above this one add seconds to every build, for a few percent. */
const brotli = defineAlgorithm('brotliCompress', { params: { [constants.BROTLI_PARAM_QUALITY]: 9 } });

/**
 * Puts each style sheet in the cascade layer of its folder. A feature's rule then beats a widget's, and a widget's the
 * kit's, whatever their specificity and whichever chunk loads first.
 */
const cascadeLayers: Plugin = {
  name: 'cascade-layers',
  enforce: 'pre',
  transform(css, path) {
    const folder = /\/client\/src\/(kit|widgets|features)\/.*\.css$/.exec(path)?.[1];
    if (folder === undefined) return null;
    const layer = path.endsWith('/kit/base.css') ? 'base' : folder;
    // Every sheet states the order, because the first one to load decides it.
    return { code: `@layer base, kit, widgets, features; @layer ${layer} { ${css} }`, map: null };
  },
};

/** Works out the campaign's table of contents here, so that a page can have it without loading every chamber. */
const campaignContents: Plugin = {
  name: 'campaign-contents',
  apply: 'build',
  load: {
    filter: { id: /\/campaign\/src\/contents\.ts$/ },
    async handler(path) {
      const environments = { inline: { resolve: { noExternal: [/^@throughline\//] } } };
      const { module } = await runnerImport<{ CONTENTS: unknown }>(path, { environments });
      return `export const CONTENTS = ${JSON.stringify(module.CONTENTS)};`;
    },
  },
};

export default defineConfig({
  // Relative, so that one build works under any sub-path. The server completes the links in the page.
  base: './',
  plugins: [
    cascadeLayers,
    campaignContents,
    // For `npm run dev`: a changed component is swapped in, and the game goes on.
    await prefresh(),
    installable(),
    // Once, here, so that a visitor's first load takes no processor time from the matches.
    compression({ include: /assets\/.*\.(js|css)$/, algorithms: [brotli, 'gzip'] }),
  ],
  // Left unsaid, the hot reload plugin would choose the classic runtime over the one in tsconfig.json.
  oxc: { jsx: { runtime: 'automatic', importSource: 'preact' } },
  build: {
    // Kilobytes before compression. The first screen is a running game, so there is little to split off.
    chunkSizeWarningLimit: 1500,
    // The content security policy allows no `data:` URL.
    assetsInlineLimit: 0,
  },
});
