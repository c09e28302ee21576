import { isChamber, labelOf } from '@throughline/campaign';
import type { JSX } from 'preact';
import type { OnlineSeat } from '../../play/online-seat.ts';
import { KeyHint } from '../key-hint.tsx';

/** A proposal that is waiting for everyone to agree. In play, but not in a dialog, the restart key answers it. */
export function Vote({ game, hasKey = false }: { game: OnlineSeat; hasKey?: boolean }): JSX.Element | null {
  const { proposer, ownVote } = game;
  if (!proposer) return null;
  const again = game.score ? 'play again' : 'restart';
  const chamber = game.playableNamed(proposer.vote);
  const title = chamber
    ? `${isChamber(chamber) ? `${labelOf(chamber)} ` : ''}${chamber.level.file.name}`
    : 'a custom level';
  const deed = chamber === game.playing ? again : `play ${title}`;
  const isOwn = ownVote === proposer.vote;
  return (
    <p class="card vote" role="status">
      {isOwn ? `Waiting for everyone to agree to ${deed}. ` : `${proposer.name} wants to ${deed}. `}
      <button type="button" onClick={() => game.answer()}>
        {isOwn ? 'Take it back' : 'Agree'} {hasKey && <KeyHint action="restart" />}
      </button>
    </p>
  );
}
