import { defineConfig } from 'vite';

export default defineConfig({
  // Relative, so that one build works under any sub-path. The server completes the links in the page.
  base: './',
  build: {
    // Kilobytes before compression. The first screen is a running game, so there is little to split off.
    chunkSizeWarningLimit: 1500,
    // The content security policy allows no `data:` URL.
    assetsInlineLimit: 0,
  },
});
