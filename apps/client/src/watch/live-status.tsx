import { useComputed } from '@preact/signals';
import type { JSX } from 'preact';
import { clockOf } from '../playback/clock.ts';
import type { LivePlayback } from './live-playback.ts';

export function LiveButton({ playback }: { playback: LivePlayback }): JSX.Element {
  const isLive = playback.isLive.value;
  return (
    <button type="button" class="plain live" data-is-live={isLive} onClick={() => playback.goLive()}>
      {isLive ? 'Live' : 'Go live'}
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
