import type { JSX } from 'preact';
import { css, familyOf } from '../../engine/render/art/palette.ts';
import type { Talk } from '../../session/talk/talk.ts';
import styles from './countdown.module.css';

const WORDS = { ready: 'Ready', go: 'Go!' } as const;

export function Countdown({ talk }: { talk: Talk }): JSX.Element {
  const beat = talk.countdown.value;
  return (
    <div class={styles.beat} role="timer" aria-label="Countdown" aria-live="assertive">
      {beat !== null && (
        <b data-beat={beat} style={{ borderColor: css(familyOf(talk.countdownSeat).robot) }}>
          {typeof beat === 'number' ? beat : WORDS[beat]}
        </b>
      )}
    </div>
  );
}
