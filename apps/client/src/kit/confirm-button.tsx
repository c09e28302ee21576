import { useSignal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { useEffect } from 'preact/hooks';

/** Milliseconds without a press before the confirming one counts: the usual limit of a double click. */
const PAUSE_MS = 500;

interface Props {
  /** What it says at first, and once it is waiting for the second press. */
  readonly label: string;
  readonly confirmLabel: string;
  /** What it acts on, for its accessible name. */
  readonly subject?: string;
  /** Its accessible names at each of the two stages, where they are not made from `subject`. */
  readonly names?: readonly [first: string, confirming: string];
  readonly class?: string | undefined;
  /** Shown at first in place of `label`, such as an icon. */
  readonly children?: ComponentChildren;
  onConfirm(): void;
}

/** A button for what can't be undone. It takes two separate presses, so a double click or a held key only arms it. */
export function ConfirmButton({ label, confirmLabel, subject, children, onConfirm, ...rest }: Props): JSX.Element {
  const stage = useSignal<'idle' | 'pausing' | 'armed'>('idle');
  const presses = useSignal(0);
  useEffect(() => {
    const timer = setTimeout(() => {
      if (stage.value === 'pausing') stage.value = 'armed';
    }, PAUSE_MS);
    return () => clearTimeout(timer);
  }, [presses.value]);
  const isIdle = stage.value === 'idle';
  const text = isIdle ? label : confirmLabel;
  return (
    <button
      type="button"
      class={rest.class}
      data-is-armed={!isIdle}
      aria-disabled={stage.value === 'pausing'}
      aria-label={rest.names?.[isIdle ? 0 : 1] ?? (subject === undefined ? text : `${text}: ${subject}`)}
      onClick={() => {
        const isConfirmed = stage.value === 'armed';
        stage.value = isConfirmed ? 'idle' : 'pausing';
        presses.value++;
        if (isConfirmed) onConfirm();
      }}
      onBlur={() => {
        stage.value = 'idle';
      }}
    >
      {isIdle ? (children ?? label) : confirmLabel}
    </button>
  );
}
