import type { Lobby } from '@throughline/netcode';
import type { JSX } from 'preact';
import { Mark } from '../../../kit/marks.tsx';

/** Tells players who else can see their match, now and later. */
export function Onlookers({ lobby: { replayId, watchers, hasPassword, isLocked } }: { lobby: Lobby }): JSX.Element {
  return (
    <small class="onlookers">
      {replayId !== '' && <span>The match is recorded; chat is not.</span>}{' '}
      <b role="status">{watchers > 0 && `${watchers} watching`}</b>
      {hasPassword && <Mark shape="key" label="The room has a password" />}
      {isLocked && <Mark shape="padlock" label="The room is locked" />}
    </small>
  );
}
