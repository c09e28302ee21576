import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import type { Controls } from '../../engine/input/controls.ts';
import type { BindableDevice } from '../../engine/settings/bindings.ts';
import { changeSettings, DEFAULT_SETTINGS } from '../../engine/settings/settings.ts';
import { areSettingsSaved } from '../../engine/settings/storage.ts';
import { Dialog } from '../../kit/dialog.tsx';
import { Choice } from '../../kit/fields.tsx';
import kit from '../../kit/kit.module.css';
import { BackupPage } from './backup-page.tsx';
import { BindingsPage } from './bindings-page.tsx';
import { GamePage } from './game-page.tsx';
import styles from './settings.module.css';

type Page = 'game' | BindableDevice | 'backup';

const PAGES: Record<Page, string> = { game: 'Game', keys: 'Keyboard', pad: 'Gamepad', backup: 'Backup' };

const { name: _, keys, pad, ...game } = DEFAULT_SETTINGS;

/** What "Reset page" restores. It never resets the player's name. */
const PAGE_DEFAULTS = { game, keys: { keys }, pad: { pad } };

export function SettingsDialog({ controls, close }: { controls: Controls; close(): void }): JSX.Element {
  const page = useSignal<Page>('game');
  const status = useSignal('');
  const setStatus = (text: string): void => {
    status.value = text;
  };
  const showPage = (next: Page): void => {
    page.value = next;
    setStatus('');
  };
  const shown = page.value;
  const reset = (which: keyof typeof PAGE_DEFAULTS): void => {
    changeSettings(PAGE_DEFAULTS[which]);
    setStatus('This page is back to its defaults.');
  };
  const notes: Record<Page, string> = {
    game: areSettingsSaved.value
      ? 'Changes are saved in this browser.'
      : 'This browser blocks storage, so a reload undoes changes.',
    keys: 'The mouse aims. Choose a key to change it.',
    pad:
      controls.padCount.value > 0
        ? 'The sticks run and aim. With no button, Respawn is a tap of Restart’s, and Close portals a hold of Show arc’s.'
        : 'No gamepad yet. Connect one, and press any of its buttons.',
    backup: 'A browser can clear what a site has saved. Safari does after seven days away.',
  };
  return (
    <Dialog kind="settings" class={styles.settings} title="Settings" close={close}>
      <Choice label="Page" names={PAGES} value={page.value} set={showPage} />
      <div key={page.value} class={styles.page} data-scrolls>
        {shown === 'game' && <GamePage />}
        {(shown === 'keys' || shown === 'pad') && <BindingsPage on={shown} controls={controls} setStatus={setStatus} />}
        {shown === 'backup' && <BackupPage setStatus={setStatus} />}
      </div>
      <footer class={kit.row}>
        <p role="status" class={status.value ? styles.status : undefined}>
          {status.value || notes[page.value]}
        </p>
        {shown !== 'backup' && (
          <button type="button" onClick={() => reset(shown)}>
            Reset page
          </button>
        )}
        <button type="button" class={kit.primary} onClick={close}>
          Done
        </button>
      </footer>
    </Dialog>
  );
}
