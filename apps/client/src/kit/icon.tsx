// Each screen imports its own icons from Lucide, so an icon is downloaded only with the code that shows it.

import type { LucideIcon } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { classes } from './classes.ts';
import styles from './icon.module.css';
import kit from './kit.module.css';

/** Strokes on a square of 24. */
const ICONS = {
  play: 'M8 5v14l11-7z',
  pause: 'M7 5v14h2V5zM15 5v14h2V5z',
  again: 'M5 12a7 7 0 1 0 2.5-5.4M6 3v4.5h4.5',
  stepBack: 'M17 6v12M12 7l-5 5 5 5',
  stepOn: 'M7 6v12M12 7l5 5-5 5',
  camera: 'M3 7h12v10H3zM15 11l6-3v8l-6-3',
  arcs: 'M3 19C6 3 15 2 19 15M15 13l4.5 3.5L22 12',
  sound: 'M4 10v4h3l5 4V6l-5 4zM16 9.5a4 4 0 0 1 0 5M18.5 6.5a8 8 0 0 1 0 11',
  muted: 'M4 10v4h3l5 4V6l-5 4zM16 9.5l5 5M21 9.5l-5 5',
  fullScreen: 'M4 9V5h5M15 5h5v4M20 15v4h-5M9 19H4v-4',
  keys: 'M2.5 6h19v12h-19zM7 10h.01M12 10h.01M17 10h.01M8 14.5h8',
  back: 'M20 12H5M11 6l-6 6 6 6',
  close: 'M6 6l12 12M18 6L6 18',
  bin: 'M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13',
  link: 'M9 15l6-6M11 6.5l1-1a4.6 4.6 0 0 1 6.5 6.5l-1 1M13 17.5l-1 1A4.6 4.6 0 0 1 5.5 12l1-1',
  download: 'M12 4v11M7 10.5l5 5 5-5M5 20h14',
  clip: 'M7 5H4v14h3M17 5h3v14h-3M10 9v6l5-3z',
  ghost: 'M5 20v-9a7 7 0 0 1 14 0v9l-3.5-2.5L12 20l-3.5-2.5zM9.5 10v1.5M14.5 10v1.5',
  takeOver: 'M7 7h10q3 0 4 5t-1 6q-2 .5-4.5-3h-7Q6 18.5 4 18q-2-1-1-6t4-5zM6.5 11.2h3M8 9.7v3M16 11.2h.01',
} as const;

export type IconName = keyof typeof ICONS;

/** A decorative icon. It is as wide as `--icon-size`, and has the colour of the text. */
export function Icon({
  icon: Shape,
  name,
  ...rest
}: {
  icon?: LucideIcon;
  name?: IconName;
  class?: string | undefined;
}): JSX.Element {
  if (Shape) return <Shape class={classes(styles.icon, rest.class)} aria-hidden="true" />;
  return (
    <svg class={'icon'} viewBox="0 0 24 24" aria-hidden="true">
      <path d={ICONS[name ?? 'play']} />
    </svg>
  );
}

/** A small icon in a line of text, which screen readers announce by its label. */
export function Badge({ icon: Shape, label }: { icon: LucideIcon; label: string }): JSX.Element {
  return <Shape class={styles.badge} role="img" aria-label={label} />;
}

interface IconButtonProps {
  readonly icon: LucideIcon | IconName;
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
      data-icon={typeof icon === 'string' ? icon : undefined}
      aria-label={label}
      title={label}
      aria-pressed={isOn}
      onClick={act}
    >
      {typeof icon === 'string' ? <Icon name={icon} /> : <Icon icon={icon} />}
      {children}
    </button>
  );
}
