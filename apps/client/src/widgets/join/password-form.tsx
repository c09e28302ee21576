import { MAX_PASSWORD_LENGTH } from '@throughline/netcode';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { offerPassword } from '../../session/online/credentials.ts';
import type { Router } from '../../session/router.ts';

/** Tries the room in the address again, to play or to watch, with a password. */
export function PasswordForm({ router }: { router: Router }): JSX.Element {
  const field = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => field.current?.focus(), []);
  const enter = (event: Event): void => {
    event.preventDefault();
    offerPassword(router.roomCode ?? '', field.current?.value ?? '');
    router.retry();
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
