import type { ComponentChildren, JSX } from 'preact';
import { classes } from '../../kit/classes.ts';
import kit from '../../kit/kit.module.css';
import styles from './note.module.css';

interface Props {
  readonly role?: 'status' | 'alert';
  readonly 'aria-label'?: string;
  readonly isWarning?: boolean;
  readonly class?: string | undefined;
  readonly children: ComponentChildren;
}

/** A line of text under the playback header. It stays when the controls fade. */
export function Note({ role = 'status', isWarning, class: own, children, ...rest }: Props): JSX.Element {
  return (
    <p class={classes(kit.card, styles.note, isWarning && styles.warning, own)} role={role} data-note {...rest}>
      {children}
    </p>
  );
}
