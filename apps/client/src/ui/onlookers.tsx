import type { Lobby } from '@throughline/netcode';
import type { JSX } from 'preact';

/** Tells players who else can see their match, now and later. */
export function Onlookers({ lobby: { replayId, watchers } }: { lobby: Lobby }): JSX.Element {
  return (
    <small class="onlookers">
      {replayId !== '' && <span>The match is recorded; chat is not.</span>}{' '}
      <b role="status">{watchers > 0 && `${watchers} watching`}</b>
    </small>
  );
}
