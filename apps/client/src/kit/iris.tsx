import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import styles from './iris.module.css';

/**
 * The transition to a new screen or level: a portal opens over it from the middle. Give it a new `key` to play it again.
 * What is behind it takes input from the first frame.
 */
export function Iris(): JSX.Element | null {
  const [isOpen, setIsOpen] = useState(false);
  return isOpen ? null : <div class={styles.iris} aria-hidden="true" onAnimationEnd={() => setIsOpen(true)} />;
}
