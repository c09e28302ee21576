import { useComputed } from '@preact/signals';
import { scoreOf } from '@throughline/campaign';
import type { ComponentChildren, JSX } from 'preact';
import type { Playback } from '../../session/recording/playback.ts';
import { MEASURES } from '../chambers/measures.ts';
import styles from './note.module.css';
import { Note } from './note.tsx';

/** What the players' finish screen says, for as long as the moment that is showing is a solved one. */
export function SolvedNote({
  playback,
  children,
}: {
  playback: Playback;
  children?: ComponentChildren;
}): JSX.Element | null {
  // As text, so that nothing is drawn again on each tick.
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
