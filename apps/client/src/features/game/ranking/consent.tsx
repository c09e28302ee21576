import { NAMELESS } from '@throughline/netcode/community';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { settings } from '../../../engine/settings/settings.ts';
import { ensureSecret } from '../../../session/community/secret.ts';
import type { SeatConnection } from '../../../session/online/seat-connection.ts';
import { writeNames, writeRunTime } from '../../../widgets/boards/words.ts';
import { NameField } from '../../../widgets/join/name-field.tsx';
import styles from './ranking.module.css';

interface Props {
  readonly room: SeatConnection;
  /** The ticks of the team's best run, if that is not this one. */
  readonly earlierBest: number | null;
}

/** Asks the player whether to post the room's solve, and says what it is waiting for. Nothing is posted by default. */
export function Consent({ room, earlierBest }: Props): JSX.Element {
  const [{ runStatus, runNote }, own, { name }] = [room.lobby.value, room.ownPlayer?.consent, settings.value];
  const [asksName] = useState(name === '');
  const answer = (isYes: boolean): void =>
    void room.send({ type: 'post', secret: isYes ? ensureSecret() : null, name: isYes ? name : '' });
  const others = (consent: string): string[] =>
    room.players.value.flatMap((player) =>
      player.consent === consent && player.seat !== room.seat ? player.name : [],
    );
  const [undecided, against, agreed] = [others('asked'), others('no'), others('yes')];

  const say = (): string => {
    if (runStatus === 'posted')
      return earlierBest === null ? 'Posted to the board.' : `Posted. Your best is still ${writeRunTime(earlierBest)}.`;
    if (runStatus === 'posting') return 'Checking the run…';
    if (runStatus !== 'asking') return runStatus === 'failed' ? `Not posted. ${runNote}` : runNote;
    if (own === 'no') return 'This run stays private.';
    if (against.length > 0) return `${writeNames(against)} said no, so this run stays private.`;
    if (own !== 'asked') return `Waiting for ${writeNames(undecided)} to say yes.`;
    const ask = agreed.length > 0 ? `${writeNames(agreed)} said yes. Post it?` : 'Post this run?';
    return `${ask} Anyone will see its replay and your name.`;
  };
  const canAnswer = own !== '' && (runStatus === 'asking' || runStatus === 'failed');
  const canPost = canAnswer && (own !== 'yes' || runStatus === 'failed');
  return (
    <>
      <p role="status" data-status={runStatus}>
        {say()}
      </p>
      {canPost && asksName && (
        <div class={styles.name}>
          <NameField placeholder={NAMELESS} />
        </div>
      )}
      {/* Both keep their places, so that the second click of a double click can't land on the other answer. */}
      {canAnswer && (
        <>
          <button type="button" class={styles.post} aria-disabled={!canPost} onClick={() => canPost && answer(true)}>
            {runStatus === 'failed' ? 'Try again' : 'Post run'}
          </button>
          <button type="button" aria-pressed={own === 'no'} onClick={() => answer(false)}>
            No
          </button>
        </>
      )}
    </>
  );
}
