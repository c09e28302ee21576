import { useSignal } from '@preact/signals';
import { MAX_PASSWORD_LENGTH } from '@throughline/netcode';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { ConfirmButton } from '../../kit/confirm-button.tsx';
import { Setting, Toggle } from '../../kit/fields.tsx';
import kit from '../../kit/kit.module.css';
import type { OnlineSeat } from '../../session/online/online-seat.ts';
import styles from './room-dialog.module.css';

/** Who can get in. Everyone sees it, and each control shows the server's state, never what was last pressed. */
export function Access({ game }: { game: OnlineSeat }): JSX.Element {
  const { isPublic, isLocked, hasPassword, mode } = game.room.lobby.value;
  const typed = useSignal('');
  const isBlank = typed.value.trim() === '';
  const setPassword = (): void => {
    // Enter in an empty field must not take the password off.
    if (typed.peek().trim() !== '') game.room.send({ type: 'password', password: typed.peek() });
    typed.value = '';
  };
  // A host expects a typed password to apply, so it is sent before any other change and when the dialog closes.
  useLayoutEffect(() => setPassword, [game]);
  const afterPassword =
    (change: (isOn: boolean) => void) =>
    (isOn: boolean): void => {
      setPassword();
      change(isOn);
    };
  return (
    <fieldset class={styles.access} aria-label="Who can get in" disabled={!game.room.isInCharge}>
      {mode === 'play' && (
        <Setting note="Lists the room, and what is played from now on, for anyone to see.">
          <Toggle
            label="Public"
            isOn={isPublic}
            set={afterPassword((isOn) => game.room.send({ type: 'public', isPublic: isOn }))}
          />
        </Setting>
      )}
      <Setting note="Nobody new can join or watch.">
        <Toggle
          label="Locked"
          isOn={isLocked}
          set={afterPassword((isOn) => game.room.send({ type: 'lock', isLocked: isOn }))}
        />
      </Setting>
      <form
        class={kit.row}
        onSubmit={(event) => {
          event.preventDefault();
          setPassword();
        }}
      >
        <label for="new-password">Password</label>
        <input
          id="new-password"
          value={typed.value}
          placeholder={hasPassword ? 'Set, and hidden' : 'None'}
          maxLength={MAX_PASSWORD_LENGTH}
          autocomplete="off"
          autocapitalize="none"
          spellcheck={false}
          onInput={({ currentTarget }) => {
            typed.value = currentTarget.value;
          }}
        />
        {hasPassword && isBlank ? (
          <ConfirmButton
            label="Remove"
            confirmLabel="Remove it"
            onConfirm={() => game.room.send({ type: 'password', password: '' })}
          />
        ) : (
          <button type="submit" disabled={isBlank}>
            Set
          </button>
        )}
      </form>
      {game.room.hasUnsentChange && (
        <small role="status">Reconnecting. Your change will be made as soon as you are back.</small>
      )}
      {!game.room.isInCharge && <small>Only the host can change these.</small>}
    </fieldset>
  );
}
