import { useSignal } from '@preact/signals';
import { CODE_LENGTH, readRoomCode } from '@throughline/netcode';
import type { JSX } from 'preact';
import type { Navigator } from '../navigator.ts';

export function JoinForm({ navigator, label }: { navigator: Navigator; label: string }): JSX.Element {
  const typed = useSignal(navigator.roomCode ?? '');
  const code = readRoomCode(typed.value);
  const join = (event: Event): void => {
    event.preventDefault();
    navigator.go(`/r/${encodeURIComponent(code)}`);
  };
  return (
    <form class="join" onSubmit={join}>
      <label for="code">{label}</label>
      <div class="row">
        <input
          id="code"
          value={typed}
          placeholder={`${CODE_LENGTH} characters`}
          autocomplete="off"
          autocapitalize="characters"
          spellcheck={false}
          onInput={({ currentTarget }) => {
            typed.value = currentTarget.value;
          }}
        />
        <button type="submit" disabled={code === ''}>
          Join
        </button>
      </div>
    </form>
  );
}
