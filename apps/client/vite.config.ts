import { defineConfig } from 'vite';

export default defineConfig({
  build: {
    // Kilobytes before compression. The first screen is a running game, so there is little to split off.
    chunkSizeWarningLimit: 1500,
    // The content security policy allows no `data:` URL.
    assetsInlineLimit: 0,
  },
});
