import { useSignal } from '@preact/signals';
import { MAX_PASSWORD_LENGTH } from '@throughline/netcode';
import type { JSX } from 'preact';
import type { OnlineSeat } from '../play/online-seat.ts';
import { Toggle } from '../ui/settings/fields.tsx';

/** Who can get in. Everyone sees it, and each control shows the room's word, never what was last pressed. */
export function Access({ game }: { game: OnlineSeat }): JSX.Element {
  const { isPublic, isLocked, hasPassword } = game.lobby.value;
  const typed = useSignal('');
  const isRemoving = hasPassword && typed.value.trim() === '';
  const setPassword = (event: Event): void => {
    event.preventDefault();
    game.ask({ type: 'password', password: typed.value });
    typed.value = '';
  };
  return (
    <fieldset class="access" aria-label="Who can get in" disabled={!game.isInCharge}>
      <div class="setting">
        <Toggle label="Public" isOn={isPublic} set={(isOn) => game.setPublic(isOn)} />
        <small>Lists the room and its replays, for anyone to join or watch.</small>
      </div>
      <div class="setting">
        <Toggle label="Locked" isOn={isLocked} set={(isOn) => game.ask({ type: 'lock', isLocked: isOn })} />
        <small>Nobody new can join or watch.</small>
      </div>
      <form
        class="row"
        // Enter in an empty field must not take the password off.
        onSubmit={(event) => (isRemoving ? event.preventDefault() : setPassword(event))}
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
        <button type="button" disabled={!hasPassword && typed.value.trim() === ''} onClick={setPassword}>
          {isRemoving ? 'Remove' : 'Set'}
        </button>
      </form>
      {!game.isInCharge && <small>Only the host can change these.</small>}
    </fieldset>
  );
}
