import type { ComponentChildren, JSX } from 'preact';
import { classes } from './classes.ts';
import kit from './kit.module.css';
import { Logo } from './logo.tsx';
import styles from './notice.module.css';

interface Props {
  readonly text: string;
  /** Whether the game is still on its way, as opposed to stopped. */
  readonly isWaiting?: boolean;
  readonly children?: ComponentChildren;
}

/** One sentence in place of the game. */
export function Notice({ text, isWaiting = false, children }: Props): JSX.Element {
  return (
    <main class={styles.notice}>
      <Logo />
      <p key={isWaiting} role={isWaiting ? 'status' : 'alert'}>
        {text}
      </p>
      <div class={classes(kit.row, styles.actions)}>{children}</div>
    </main>
  );
}
