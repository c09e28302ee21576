import type { Lobby } from '@throughline/netcode';
import { KeyRound, Lock } from 'lucide-preact';
import type { JSX } from 'preact';
import { Badge } from '../../../kit/icon.tsx';
import styles from './privacy-note.module.css';

/** Tells players who else can see their match, now and later. */
export function PrivacyNote({ lobby: { replayId, watchers, hasPassword, isLocked } }: { lobby: Lobby }): JSX.Element {
  return (
    <small class={styles.note}>
      {replayId !== '' && <span>The match is recorded; chat is not.</span>}{' '}
      <b role="status">{watchers > 0 && `${watchers} watching`}</b>
      {hasPassword && <Badge icon={KeyRound} label="The room has a password" />}
      {isLocked && <Badge icon={Lock} label="The room is locked" />}
    </small>
  );
}
