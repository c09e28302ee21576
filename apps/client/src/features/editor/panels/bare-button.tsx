// The editor's buttons with no frame. They are smaller than the kit's, to fit in a row of a form.

import type { LucideIcon } from 'lucide-preact';
import type { ComponentChildren, ComponentProps, JSX } from 'preact';
import { ConfirmButton } from '../../../kit/confirm-button.tsx';
import { Icon } from '../../../kit/icon.tsx';
import styles from './bare-button.module.css';

interface Action {
  readonly disabled?: boolean;
  onClick(): void;
}

export function BareButton(props: Action & { title: string; children: ComponentChildren }): JSX.Element {
  return <button type="button" class={styles.bare} {...props} />;
}

interface IconProps extends Action {
  readonly icon: LucideIcon;
  readonly label: string;
  /** Its keyboard shortcut, for the tooltip. */
  readonly keys?: string;
}

export function BareIconButton({ icon, label, keys, ...rest }: IconProps): JSX.Element {
  return (
    <button type="button" class={styles.bare} aria-label={label} title={keys ? `${label} (${keys})` : label} {...rest}>
      <Icon icon={icon} />
    </button>
  );
}

export function BareConfirmButton(props: Omit<ComponentProps<typeof ConfirmButton>, 'class'>): JSX.Element {
  return <ConfirmButton class={styles.bare} {...props} />;
}
