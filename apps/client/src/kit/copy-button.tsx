import { useSignal } from '@preact/signals';
import copy from 'copy-to-clipboard';
import type { JSX } from 'preact';
import { classes } from './classes.ts';
import kit from './kit.module.css';

interface CopyProps {
  readonly link: string;
  readonly label: string;
  /** What it says if the browser won't copy. */
  readonly otherwise: string;
  readonly isPrimary?: boolean;
}

export function CopyButton({ link, label, otherwise, isPrimary }: CopyProps): JSX.Element {
  const answer = useSignal<string | null>(null);
  return (
    <button
      type="button"
      class={classes(isPrimary && kit.primary)}
      data-has-failed={answer.value === otherwise}
      onClick={async () => {
        const isCopied = await copy(link);
        answer.value = isCopied ? 'Copied' : otherwise;
      }}
      // Something else may have been copied by the time the player is back.
      onBlur={() => {
        answer.value = null;
      }}
    >
      {answer.value ?? label}
    </button>
  );
}
