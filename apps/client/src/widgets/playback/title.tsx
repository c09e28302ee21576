import { chamberNamed, labelOf } from '@throughline/campaign';
import type { JSX } from 'preact';

/** A level's name, after its number if it is one of the campaign's. */
export function Title({ chamber, name }: { chamber: string | null; name: string }): JSX.Element {
  const known = chamberNamed(chamber ?? '');
  return (
    <>
      {known && <span class="number">{labelOf(known)}</span>} {name}
    </>
  );
}

export function When({ date }: { date: string }): JSX.Element {
  return (
    <time dateTime={date}>{new Date(date).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' })}</time>
  );
}
