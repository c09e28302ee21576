import { MAX_PASSWORD_LENGTH } from '@throughline/netcode';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { classes } from '../../kit/classes.ts';
import kit from '../../kit/kit.module.css';
import { offerPassword } from '../../session/online/credentials.ts';
import type { Router } from '../../session/router.ts';
import styles from './form.module.css';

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
    <form class={styles.join} onSubmit={enter}>
      <label for="password">Password</label>
      <div class={classes(kit.row, styles.fields)}>
        <input ref={field} id="password" type="password" required maxLength={MAX_PASSWORD_LENGTH} autocomplete="off" />
        <button type="submit" class={kit.primary}>
          Enter
        </button>
      </div>
    </form>
  );
}
