import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { classes } from './classes.ts';
import kit from './kit.module.css';
import styles from './toast.module.css';

/** A line of news that belongs to no screen. It lies over any dialog that is open, and takes no focus. */
export function Toast({ label, children }: { label: string; children: ComponentChildren }): JSX.Element {
  const toast = useRef<HTMLElement>(null);
  useLayoutEffect(() => toast.current?.showPopover?.(), []);
  return (
    <section ref={toast} class={classes(kit.card, styles.toast)} popover="manual" aria-label={label} aria-live="polite">
      {children}
    </section>
  );
}
