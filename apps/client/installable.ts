// The build's part in installing the game: its icons, its web manifest and its service worker.

import { readFileSync } from 'node:fs';
import { Resvg } from '@resvg/resvg-js';
import type { Plugin } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';

const BACKGROUND = '#0a0f1a';

/** A launcher cuts a maskable icon to its own shape, so that one has a margin, in units of the drawing's 32. */
const ICONS = [
  { src: 'icons/192.png', pixels: 192, margin: 0 },
  { src: 'icons/512.png', pixels: 512, margin: 0 },
  { src: 'icons/maskable.png', pixels: 512, margin: 6 },
];

/** Draws the icons from the page's own. */
const icons: Plugin = {
  name: 'icons',
  apply: 'build',
  generateBundle() {
    const drawing = readFileSync(new URL('src/engine/render/art/icon.svg', import.meta.url), 'utf8');
    for (const { src, pixels, margin } of ICONS) {
      const svg = drawing.replace('0 0 32 32', `${-margin} ${-margin} ${32 + 2 * margin} ${32 + 2 * margin}`);
      const options = { font: { loadSystemFonts: false }, ...(margin > 0 && { background: BACKGROUND }) };
      const picture = new Resvg(svg, { ...options, fitTo: { mode: 'width', value: pixels } }).render();
      this.emitFile({ type: 'asset', fileName: src, source: picture.asPng() });
    }
  },
  transformIndexHtml: () => [
    { tag: 'link', attrs: { rel: 'apple-touch-icon', href: './icons/maskable.png' }, injectTo: 'head' },
  ],
};

export const installable = (): Plugin[] => [
  icons,
  ...VitePWA({
    strategies: 'injectManifest',
    srcDir: 'service-worker',
    filename: 'sw.ts',
    // The page registers it, once the game has started.
    injectRegister: false,
    includeManifestIcons: false,
    injectManifest: { globPatterns: ['assets/*', 'icons/*'], globIgnores: ['**/*.{br,gz}'], rollupFormat: 'iife' },
    // Every address in it is relative, so it is right under any sub-path.
    manifest: {
      name: 'Throughline',
      short_name: 'Throughline',
      description: 'A co-op portal puzzle game and physics sandbox.',
      start_url: './',
      scope: './',
      display: 'standalone',
      background_color: BACKGROUND,
      theme_color: BACKGROUND,
      categories: ['games'],
      icons: ICONS.map(({ src, pixels, margin }) => ({
        src,
        sizes: `${pixels}x${pixels}`,
        type: 'image/png',
        purpose: margin > 0 ? 'maskable' : 'any',
      })),
      shortcuts: [
        { name: 'Play solo', url: './solo' },
        { name: 'Editor', url: './editor' },
        { name: 'Replays', url: './replays' },
      ],
    },
  }),
];
