import { useSignal } from '@preact/signals';
import { readRoomCode } from '@throughline/netcode';
import type { JSX } from 'preact';
import { classes } from '../../kit/classes.ts';
import kit from '../../kit/kit.module.css';
import type { Router } from '../../session/router.ts';
import styles from './form.module.css';

export function JoinForm({ router, isCompact = false }: { router: Router; isCompact?: boolean }): JSX.Element {
  const typed = useSignal(router.roomCode ?? '');
  const code = readRoomCode(typed.value);
  const join = (event: Event): void => {
    event.preventDefault();
    // A spectator's link must not take a seat, whether it is pasted here or its code is corrected here.
    const isToWatch = /[?&]watch\b/i.test(typed.value.includes('/') ? typed.value : location.search);
    router.go(`/r/${encodeURIComponent(code)}${isToWatch ? '?watch' : ''}`);
  };
  return (
    <form class={classes(styles.join, isCompact && styles.compact)} onSubmit={join}>
      <label for="code">Room code</label>
      <div class={classes(kit.row, styles.fields)}>
        <input
          id="code"
          value={typed}
          placeholder="Room code or link"
          autocomplete="off"
          enterkeyhint="go"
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
