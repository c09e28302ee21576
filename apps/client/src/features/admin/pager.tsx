import type { Signal } from '@preact/signals';
import type { JSX } from 'preact';
import kit from '../../kit/kit.module.css';

interface Props {
  /** Where each page after the first began, up to the one that is showing. */
  readonly starts: Signal<readonly number[]>;
  /** Where the next begins, if there is one. */
  readonly next: number | false | null | undefined;
}

export function Pager({ starts, next }: Props): JSX.Element {
  const turn = (to: readonly number[]) => (): void => {
    starts.value = to;
  };
  return (
    <div class={kit.row}>
      {starts.value.length > 0 && (
        <button type="button" onClick={turn(starts.value.slice(0, -1))}>
          Previous page
        </button>
      )}
      {typeof next === 'number' && (
        <button type="button" onClick={turn([...starts.value, next])}>
          Next page
        </button>
      )}
    </div>
  );
}
