import { chamberNamed, labelOf } from '@throughline/campaign';
import type { ComponentChildren, JSX } from 'preact';
import { classes } from '../../kit/classes.ts';
import styles from './title.module.css';

/** The part of the playback header that says what is showing: an `h1`, then details. */
export function Heading(props: { class?: string | undefined; children: ComponentChildren }): JSX.Element {
  return <div class={classes(styles.heading, props.class)}>{props.children}</div>;
}

/** A level's name, after its number if it is one of the campaign's. */
export function Title({ chamber, name }: { chamber: string | null; name: string }): JSX.Element {
  const known = chamberNamed(chamber ?? '');
  return (
    <>
      {known && <span class={styles.number}>{labelOf(known)}</span>} {name}
    </>
  );
}

export function When({ date }: { date: string }): JSX.Element {
  return (
    <time dateTime={date}>{new Date(date).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' })}</time>
  );
}
