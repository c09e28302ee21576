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

/** The name is on none of these pages. */
const PAGE_DEFAULTS = { game, keys: { keys }, pad: { pad } };

export function SettingsDialog({ controls, close }: { controls: Controls; close(): void }): JSX.Element {
  const page = useSignal<Page>('game');
  const said = useSignal('');
  const say = (text: string): void => {
    said.value = text;
  };
  const turnTo = (next: Page): void => {
    page.value = next;
    say('');
  };
  const shown = page.value;
  const reset = (which: keyof typeof PAGE_DEFAULTS): void => {
    changeSettings(PAGE_DEFAULTS[which]);
    say('This page is back to its defaults.');
  };
  const notes: Record<Page, string> = {
    game: areSettingsSaved.value
      ? 'Changes are saved in this browser.'
      : 'This browser blocks storage, so a reload undoes changes.',
    keys: 'The mouse aims. Choose a key to change it.',
    pad:
      controls.padCount.value > 0
        ? 'The sticks run and aim. If Respawn has no button, tap Restart’s for it, and hold that to restart.'
        : 'No gamepad yet. Connect one, and press any of its buttons.',
    backup: 'A browser can clear what a site has saved. Safari does after seven days away.',
  };
  return (
    <Dialog kind="settings" class={styles.settings} title="Settings" close={close}>
      <Choice label="Page" names={PAGES} value={page.value} set={turnTo} />
      <div key={page.value} class={styles.page} data-scrolls>
        {shown === 'game' && <GamePage />}
        {(shown === 'keys' || shown === 'pad') && <BindingsPage on={shown} controls={controls} say={say} />}
        {shown === 'backup' && <BackupPage say={say} />}
      </div>
      <footer class={kit.row}>
        <p role="status" class={said.value ? styles.said : undefined}>
          {said.value || notes[page.value]}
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
