import type { JSX } from 'preact';
import { subtitle } from '../../session/subtitle.ts';
import styles from './subtitles.module.css';

/** The region is there even while it is empty, because screen readers announce only changes to one that they know. */
export function Subtitles(): JSX.Element {
  const line = subtitle.value;
  return (
    <div class={styles.subtitles} aria-live="polite" aria-atomic="true" data-subtitles>
      {line && (
        <p key={line} dir="auto">
          {line.speaker && (
            <b>
              <bdi>{line.speaker}</bdi>:{' '}
            </b>
          )}
          {line.text}
        </p>
      )}
    </div>
  );
}
