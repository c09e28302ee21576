import type { ComponentChildren, JSX } from 'preact';
import styles from './tip.module.css';

/** What a new player should try next. */
export function Tip({ children }: { children: ComponentChildren }): JSX.Element {
  return (
    <span class={styles.tip} data-tip>
      {children}
    </span>
  );
}
