// Each screen imports its own icons from Lucide, so an icon is downloaded only with the code that shows it.

import type { LucideIcon } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { classes } from './classes.ts';
import styles from './icon.module.css';
import kit from './kit.module.css';

/** A decorative icon. It is as wide as `--icon-size`, and has the colour of the text. */
export function Icon({ icon: Shape, ...rest }: { icon: LucideIcon; class?: string | undefined }): JSX.Element {
  return <Shape class={classes(styles.icon, rest.class)} aria-hidden="true" />;
}

/** A small icon in a line of text, which screen readers announce by its label. */
export function Badge({ icon: Shape, label }: { icon: LucideIcon; label: string }): JSX.Element {
  return <Shape class={styles.badge} role="img" aria-label={label} />;
}

interface IconButtonProps {
  readonly icon: LucideIcon;
  readonly label: string;
  readonly isOn?: boolean;
  readonly class?: string | undefined;
  readonly children?: ComponentChildren;
  act(): void;
}

export function IconButton({ icon, label, isOn, children, act, ...rest }: IconButtonProps): JSX.Element {
  return (
    <button
      type="button"
      class={classes(kit.plain, rest.class)}
      aria-label={label}
      title={label}
      aria-pressed={isOn}
      onClick={act}
    >
      <Icon icon={icon} />
      {children}
    </button>
  );
}
