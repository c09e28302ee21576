import { useComputed } from '@preact/signals';
import type { JSX } from 'preact';
import { useHasLasted } from '../../kit/use-has-lasted.ts';
import type { LivePlayback } from '../../session/recording/live-playback.ts';
import { clockOf } from '../../widgets/playback/clock.ts';

/** Milliseconds. A download that is done sooner needs no note. */
const BRIEF_MS = 400;

export function LoadingNote({ playback }: { playback: LivePlayback }): JSX.Element | null {
  const loading = playback.isLoading.value ? playback : null;
  if (!useHasLasted(loading, BRIEF_MS) || loading === null) return null;
  return (
    <p class="card note" role="status">
      Loading this part of the match…
    </p>
  );
}

/** With no word from the server the latest picture is frozen, and must not be called live. */
export function LiveButton({ playback, isHeard }: { playback: LivePlayback; isHeard: boolean }): JSX.Element {
  const isLatest = playback.isLive.value;
  return (
    <button type="button" class="plain live" data-is-live={isLatest && isHeard} onClick={() => playback.goLive()}>
      {isLatest ? (isHeard ? 'Live' : 'Waiting') : 'Go live'}
    </button>
  );
}

/** Stays when the controls fade, so that nobody takes the past for the present. It only repeats what they say. */
export function LiveBadge({ playback: { isLive, tick, ticks } }: { playback: LivePlayback }): JSX.Element {
  const text = useComputed(() => (isLive.value ? 'Live' : `${clockOf(ticks.value - tick.value)} behind`));
  return (
    <p class="live live-badge" data-is-live={isLive.value} aria-hidden="true">
      {text}
    </p>
  );
}
