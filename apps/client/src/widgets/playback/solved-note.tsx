import { useComputed } from '@preact/signals';
import { scoreOf } from '@throughline/campaign';
import type { ComponentChildren, JSX } from 'preact';
import type { Playback } from '../../session/playback/playback.ts';
import { MEASURES } from '../chambers/measures.ts';
import styles from './note.module.css';
import { Note } from './note.tsx';

/** The time and the portal count, shown while the level is solved at the current tick. */
export function SolvedNote({
  playback,
  children,
}: {
  playback: Playback;
  children?: ComponentChildren;
}): JSX.Element | null {
  // A string compares by value, so the note doesn't render again on each tick.
  const figures = useComputed(() => {
    const score = scoreOf(playback.timeline.momentAt(playback.tick.value).before);
    return score && MEASURES.map(({ key, name, write }) => `${name} ${write(score[key])}`).join(' · ');
  });
  if (figures.value === null) return null;
  return (
    <Note class={styles.solved} aria-label="Result">
      <strong>Solved</strong> {figures.value} {children}
    </Note>
  );
}
