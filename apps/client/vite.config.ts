import { defineConfig } from 'vite';

export default defineConfig({
  // Kilobytes before compression. The first screen is a running game, so there is nothing to split off.
  build: { chunkSizeWarningLimit: 1500 },
});
