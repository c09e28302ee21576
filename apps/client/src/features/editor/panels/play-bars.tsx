// The buttons for play-testing and hosting a level, in the editor and in the HUD.

import { useSignal } from '@preact/signals';
import { writeLevel } from '@throughline/sim';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { topDialog } from '../../../engine/input/menus.ts';
import { actionOf } from '../../../engine/settings/bindings.ts';
import { settings } from '../../../engine/settings/settings.ts';
import { classes } from '../../../kit/classes.ts';
import kit from '../../../kit/kit.module.css';
import type { Solo } from '../../../session/local/solo.ts';
import type { Router } from '../../../session/router.ts';
import { isTestKey, TEST_KEY } from '../model/test-key.ts';
import type { EditorState } from '../state/editor-state.ts';
import type { PlayTest } from '../state/play-test.ts';
import { ParOffer } from './help-form.tsx';
import styles from './play-bars.module.css';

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
  return <TestButton label="Back to editor" onClick={back} />;
}

/** What became of the last solve of a play-test. */
export function Recorded({
  game,
  editor,
}: {
  game: Pick<PlayTest, 'outcome' | 'score'>;
  editor: EditorState;
}): JSX.Element | null {
  const outcome = game.outcome.value;
  if (outcome === null || game.score === null) return null;
  if ('refusal' in outcome) {
    return (
      <p class={classes(kit.card, styles.note)} role="alert">
        {outcome.refusal}
      </p>
    );
  }
  const { solution, score } = outcome;
  return editor.doc.value.solution === solution ? (
    <>
      <p class={classes(kit.card, styles.note)} role="status">
        Solution recorded
      </p>
      <ParOffer editor={editor} score={score} />
    </>
  ) : (
    <button type="button" onClick={() => editor.edit((doc) => ({ ...doc, solution }))}>
      Make this the solution
    </button>
  );
}

/** Starts or ends a play-test, and shows the key that does the same. */
export function TestButton({ label, onClick }: { label: string; onClick(): void }): JSX.Element {
  return (
    <button
      type="button"
      class={classes(kit.primary, styles.keyed)}
      aria-label={label}
      aria-keyshortcuts={TEST_KEY}
      onClick={onClick}
    >
      {label} <kbd>{TEST_KEY}</kbd>
    </button>
  );
}

export function LinkBar({ game, router }: { game: Solo; router: Router }): JSX.Element {
  const error = useSignal<string | undefined>(undefined);
  return (
    <>
      {error.value && (
        <p class={kit.card} role="alert">
          {error}
        </p>
      )}
      <button type="button" onClick={() => router.go(`/editor${location.hash}`)}>
        Edit a copy
      </button>
      <HostButton
        host={async () => {
          error.value = (await router.host(writeLevel(game.playing.level.file)))?.text;
        }}
      />
    </>
  );
}

/** It is disabled until the server answers, since a second press would open a second room. */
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
