import { MAX_PASSWORD_LENGTH } from '@throughline/netcode';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Navigator } from '../navigator.ts';
import { offerPassword } from '../play/pass.ts';

/** Tries the room in the address again, to play or to watch, with a password. */
export function PasswordForm({ navigator }: { navigator: Navigator }): JSX.Element {
  const field = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => field.current?.focus(), []);
  const enter = (event: Event): void => {
    event.preventDefault();
    offerPassword(navigator.roomCode ?? '', field.current?.value ?? '');
    navigator.retry();
  };
  return (
    <form class="join" onSubmit={enter}>
      <label for="password">Password</label>
      <div class="row">
        <input ref={field} id="password" type="password" required maxLength={MAX_PASSWORD_LENGTH} autocomplete="off" />
        <button type="submit" class="primary">
          Enter
        </button>
      </div>
    </form>
  );
}
