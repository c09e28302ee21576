// Each place is downloaded when a level first needs it. The default comes with the game, and stands in for any that fails.

import { signal } from '@preact/signals';
import type { ThemeId } from '@throughline/sim';
import { GREENHOUSE } from './greenhouse/theme.ts';
import { bare } from './shared/bare.ts';
import type { Theme } from './shared/theme.ts';

const foundry = async (): Promise<Theme> => (await import('./foundry/theme.ts')).FOUNDRY;

const LOADERS: Record<ThemeId, () => Promise<Theme>> = {
  greenhouse: async () => GREENHOUSE,

  foundry,

  canyon: async () => (await import('./canyon/theme.ts')).CANYON,

  glacier: async () => (await import('./glacier/theme.ts')).GLACIER,

  archive: async () => (await import('./archive/theme.ts')).ARCHIVE,

  orbit: async () => (await import('./orbit/theme.ts')).ORBIT,

  rooftops: async () => (await import('./rooftops/theme.ts')).ROOFTOPS,

  observatory: async () => (await import('./observatory/theme.ts')).OBSERVATORY,
};

/** Milliseconds for which a level waits for its place. After that it is shown in the default until its own arrives. */
const PATIENCE_MS = 2000;

const ready = signal<Partial<Record<ThemeId, Theme>>>({ greenhouse: GREENHOUSE });
const requests = new Map<ThemeId, Promise<Theme>>();

/** It never rejects. */
export function loadTheme(id: ThemeId): Promise<Theme> {
  const known = requests.get(id);
  if (known) return known;
  const use = (theme: Theme): Theme => {
    ready.value = { ...ready.peek(), [id]: theme };
    return theme;
  };
  const timer = setTimeout(() => use(GREENHOUSE), PATIENCE_MS);
  const request = LOADERS[id]()
    .catch(() => GREENHOUSE)
    .then(use)
    .finally(() => clearTimeout(timer));
  requests.set(id, request);
  return request;
}

/** Whether a level in this place can be drawn yet. Asking starts the download, and an effect that asks runs again after it. */
export function isThemeReady(id: ThemeId): boolean {
  if (ready.value[id]) return true;
  void loadTheme(id);
  return false;
}

export function themeOf(id: ThemeId, isBare = false): Theme {
  const theme = ready.value[id] ?? GREENHOUSE;
  return isBare ? bare(theme) : theme;
}
