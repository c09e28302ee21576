import { effect, signal } from '@preact/signals';
import { isStorageBlocked, requestPersistence, StoredItem } from '../../lib/storage.ts';
import { chosenIn, SETTINGS_FORMAT } from './format.ts';
import { settings } from './settings.ts';

export const storedSettings = new StoredItem('throughline.settings', SETTINGS_FORMAT);

/** False once the browser has refused to keep the settings. They then last as long as the page. */
export const areSettingsSaved = signal(true);

/** Loads the saved settings, and from then on saves each change and follows those made in other tabs. */
export function persistSettings(): void {
  let stored = settings.value;
  const load = (): void => {
    stored = storedSettings.read();
    settings.value = stored;
    areSettingsSaved.value = !isStorageBlocked();
  };
  load();
  storedSettings.onChange(load);
  effect(() => {
    if (settings.value === stored) return;
    stored = settings.value;
    areSettingsSaved.value = storedSettings.write(chosenIn(stored));
    requestPersistence();
  });
}
