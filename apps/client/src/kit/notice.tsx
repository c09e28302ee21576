import type { ComponentChildren, JSX } from 'preact';
import { classes } from './classes.ts';
import kit from './kit.module.css';
import { Logo } from './logo.tsx';
import styles from './notice.module.css';

interface Props {
  readonly text: string;
  /** True while something is loading, and false for an error. */
  readonly isWaiting?: boolean;
  readonly children?: ComponentChildren;
}

/** A full-screen message, shown in place of the game. */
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
