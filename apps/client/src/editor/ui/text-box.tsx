import type { JSX, TargetedEvent, TargetedKeyboardEvent } from 'preact';

interface Props {
  readonly label: string;
  readonly value: unknown;
  /** It then wraps, though it still holds one line. */
  readonly isLong: boolean;
  /** Undefined if it was emptied. */
  take(typed: string | undefined): void;
}

type Box = HTMLInputElement | HTMLTextAreaElement;

/** What is typed counts on Enter or on leaving, and Escape drops it. Both keys give the keyboard back to the editor. */
export function TextBox({ label, value, isLong, take }: Props): JSX.Element {
  const shown = String(value ?? '');
  const props = {
    'aria-label': label,
    placeholder: 'not set',
    value: shown,
    // A short value is mostly replaced whole.
    onFocus: ({ currentTarget }: TargetedEvent<Box>) => isLong || currentTarget.select(),
    onKeyDown(event: TargetedKeyboardEvent<Box>) {
      const { key, isComposing, currentTarget } = event;
      if (isComposing || (key !== 'Enter' && key !== 'Escape')) return;
      event.preventDefault();
      if (key === 'Escape') currentTarget.value = shown;
      currentTarget.blur();
    },
    onChange({ currentTarget }: TargetedEvent<Box>) {
      const typed = currentTarget.value.replaceAll('\n', ' ').trim();
      // A value that is taken comes back with the next drawing of the form.
      currentTarget.value = shown;
      take(typed || undefined);
    },
  };
  return isLong ? <textarea rows={2} {...props} /> : <input type="text" {...props} />;
}
