// What the HUD gains while a builder's level is played.

import './play-bars.css';
import { useSignal } from '@preact/signals';
import { writeLevel } from '@throughline/sim';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { topDialog } from '../../engine/input/menus.ts';
import { actionOf } from '../../engine/settings/bindings.ts';
import { settings } from '../../engine/settings/settings.ts';
import type { Solo } from '../../session/local/solo.ts';
import type { Router } from '../../session/router.ts';

/** It goes both ways, and is near the hand that walks. */
export const TEST_KEY = 'G';

export const isTestKey = ({ key, repeat, ctrlKey, metaKey }: KeyboardEvent): boolean =>
  key.toUpperCase() === TEST_KEY && !repeat && !ctrlKey && !metaKey;

export function TestBar({ back }: { back(): void }): JSX.Element {
  useLayoutEffect(() => {
    const listen = (event: KeyboardEvent): void => {
      const isFree = topDialog()?.matches('[data-kind=menu]') ?? true;
      // A player who has given the key to their robot still has the button.
      if (event.key && isTestKey(event) && isFree && !actionOf(settings.value.keys, event.code)) back();
    };
    addEventListener('keydown', listen);
    return () => removeEventListener('keydown', listen);
  }, []);
  return (
    <button type="button" class="primary keyed" aria-label="Back to editor" aria-keyshortcuts={TEST_KEY} onClick={back}>
      Back to editor <kbd>{TEST_KEY}</kbd>
    </button>
  );
}

export function LinkBar({ game, router }: { game: Solo; router: Router }): JSX.Element {
  const connectionError = useSignal<string | undefined>(undefined);
  return (
    <>
      {connectionError.value && (
        <p class="card" role="alert">
          {connectionError}
        </p>
      )}
      <button type="button" onClick={() => router.go(`/editor${location.hash}`)}>
        Edit a copy
      </button>
      <HostButton
        host={async () => {
          connectionError.value = (await router.host(writeLevel(game.playing.level.file)))?.text;
        }}
      />
    </>
  );
}

/** It can't be pressed again while the server thinks, which would open a second room. */
export function HostButton({ host }: { host(): Promise<void> }): JSX.Element {
  const isBusy = useSignal(false);
  const press = async (): Promise<void> => {
    isBusy.value = true;
    await host();
    isBusy.value = false;
  };
  return (
    <button
      type="button"
      title="Open a room on this level, and invite a friend"
      disabled={isBusy.value}
      onClick={press}
    >
      Host this
    </button>
  );
}
