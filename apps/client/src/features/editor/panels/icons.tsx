import type { JSX } from 'preact';

/** Strokes, on a square of 24. */
const OUTLINES = {
  select: 'M6 3.5v15l4.2-3.8 2.6 6 2.6-1.1-2.6-5.9H18.5Z',
  wire: 'M5 15.5a2.5 2.5 0 1 0 .01 0M19 3.5a2.5 2.5 0 1 0 .01 0M7.5 18H12V6h4.5',
  ruler: 'M3 20C6 1 16 1 20 19M16.5 16.5 20 20l2-4.3',
  stamp: 'M4 20.5h16M5 17v-3.5h5V10a3.5 3.5 0 1 1 4 0v3.5h5V17Z',
  brush: 'M20 4l-9 9.5M11 13.5c-4-2-4 4.5-7 5.5 4 2 9.5 0 7-5.5Z',
  rectangle: 'M4 6h16v12H4Z',
  fill: 'M9 3l9 9-7 7-7-7 6.5-6.5M4 12h14M20.5 16c-2.5 3.5-1 4.5 0 4.5s2.5-1 0-4.5',
  undo: 'M9 5 4 10l5 5M4 10h11a4.5 4.5 0 0 1 0 9h-3',
  redo: 'M15 5l5 5-5 5M20 10H9a4.5 4.5 0 0 0 0 9h3',
  turn: 'M5 9a7.5 7.5 0 1 1-.3 5M4.5 4v5h5',
  duplicate: 'M9 9h11v11H9ZM5 15H4V4h11v1',
  bin: 'M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13',
  close: 'M6 6l12 12M18 6 6 18',
  plus: 'M5 12h14M12 5v14',
  minus: 'M5 12h14',
  eye: 'M2.5 12c5-8 14-8 19 0-5 8-14 8-19 0ZM12 9.5a2.5 2.5 0 1 0 .01 0',
  shutEye: 'M2.5 12c5-8 14-8 19 0-5 8-14 8-19 0ZM5 20 19 4',
  keys: 'M3 6.5h18v11H3ZM7 10.5h.01M12 10.5h.01M17 10.5h.01M8 14h8',
  fit: 'M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5',
} as const;

export function Icon({ name }: { name: keyof typeof OUTLINES }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={OUTLINES[name]} />
    </svg>
  );
}

interface Props {
  readonly icon: keyof typeof OUTLINES;
  readonly label: string;
  readonly keys?: string;
  readonly disabled?: boolean;
  onClick(): void;
}

export function IconButton({ icon, label, keys, ...rest }: Props): JSX.Element {
  return (
    <button type="button" class="bare" aria-label={label} title={keys ? `${label} (${keys})` : label} {...rest}>
      <Icon name={icon} />
    </button>
  );
}
