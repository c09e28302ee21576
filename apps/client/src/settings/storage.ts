import { effect, signal } from '@preact/signals';
import { readSettings, writeSettings } from './format.ts';
import { settings } from './settings.ts';

const KEY = 'throughline.settings';

/** False once the browser has refused to keep the settings. They then last as long as the page. */
export const isKept = signal(true);

/** Loads the saved settings, and from then on saves each change and follows those made in other tabs. */
export function keepSettings(): void {
  let stored = settings.value;
  const load = (): void =>
    withStorage((storage) => {
      stored = readSettings(storage.getItem(KEY));
      settings.value = stored;
    });
  load();
  addEventListener('storage', ({ key }) => (key === KEY || key === null) && load());
  effect(() => {
    // Merely opening the game must not overwrite what a newer version has saved.
    if (settings.value === stored) return;
    stored = settings.value;
    withStorage((storage) => storage.setItem(KEY, writeSettings(stored)));
  });
}

/** Where storage is blocked, even naming it throws. */
function withStorage(use: (storage: Storage) => void): void {
  try {
    use(localStorage);
    isKept.value = true;
  } catch {
    isKept.value = false;
  }
}
