import { useComputed } from '@preact/signals';
import type { JSX } from 'preact';
import { classes } from '../../kit/classes.ts';
import kit from '../../kit/kit.module.css';
import { useHasLasted } from '../../kit/use-has-lasted.ts';
import type { LivePlayback } from '../../session/playback/live-playback.ts';
import { clockOf } from '../../widgets/playback/clock.ts';
import { Note } from '../../widgets/playback/note.tsx';
import styles from './live-status.module.css';

/** Milliseconds. A download that is done sooner needs no note. */
const BRIEF_MS = 400;

export function LoadingNote({ playback }: { playback: LivePlayback }): JSX.Element | null {
  const loading = playback.isLoading.value ? playback : null;
  if (!useHasLasted(loading, BRIEF_MS) || loading === null) return null;
  return <Note>Loading this part of the match…</Note>;
}

/** While disconnected, the latest picture is frozen, so the button says "Waiting" and not "Live". */
export function LiveButton({ playback, isConnected }: { playback: LivePlayback; isConnected: boolean }): JSX.Element {
  const isLatest = playback.isLive.value;
  return (
    <button
      type="button"
      class={classes(kit.plain, styles.live)}
      data-is-live={isLatest && isConnected}
      onClick={() => playback.goLive()}
    >
      {isLatest ? (isConnected ? 'Live' : 'Waiting') : 'Go live'}
    </button>
  );
}

/** Appears when the controls fade, so that a spectator still sees whether the picture is live. Screen readers skip it. */
export function LiveBadge({ playback: { isLive, tick, ticks } }: { playback: LivePlayback }): JSX.Element {
  const text = useComputed(() => (isLive.value ? 'Live' : `${clockOf(ticks.value - tick.value)} behind`));
  return (
    <p class={classes(styles.live, styles.badge)} data-is-live={isLive.value} aria-hidden="true">
      {text}
    </p>
  );
}
