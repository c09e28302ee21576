import type { JSX } from 'preact';

const PATHS = {
  crown: 'M1 4l3.8 3L8 2l3.2 5L15 4l-1.6 9.5H2.6z',
  padlock: 'M4 7V5a4 4 0 0 1 8 0v2h1.5v8h-11V7zm2 0h4V5a2 2 0 0 0-4 0z',
  key: 'M5 3.5a4.5 4.5 0 1 0 4.25 6H11V12h2V9.5h1V11h2V6.5H9.25A4.5 4.5 0 0 0 5 3.5zm-.5 3a1.5 1.5 0 1 1 0 3 1.5 1.5 0 0 1 0-3z',
} as const;

/** A small sign in a line of text. */
export function Mark({ shape, label }: { shape: keyof typeof PATHS; label: string }): JSX.Element {
  return (
    <svg class="mark" viewBox="0 0 16 16" role="img" aria-label={label}>
      <path d={PATHS[shape]} fill-rule="evenodd" />
    </svg>
  );
}
