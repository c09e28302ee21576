import { isChamber, labelOf, playableInRoom } from '@throughline/campaign';
import type { JSX } from 'preact';
import type { OnlineSeat } from '../../play/online-seat.ts';
import { KeyHint } from '../key-hint.tsx';

/** A proposal that is waiting for everyone to agree. In play, but not in a dialog, the restart key answers it. */
export function Vote({ game, hasKey = false }: { game: OnlineSeat; hasKey?: boolean }): JSX.Element | null {
  const { proposer, ownVote } = game;
  const chamber = proposer && playableInRoom(proposer.vote);
  if (!proposer || !chamber) return null;
  const again = game.score ? 'play again' : 'restart';
  const label = isChamber(chamber) ? labelOf(chamber) : 'the sandbox';
  const deed = chamber === game.playing ? again : `play ${label} ${chamber.level.file.name}`;
  const isOwn = ownVote === chamber.id;
  return (
    <p class="card vote" role="status">
      {isOwn ? `Waiting for everyone to agree to ${deed}. ` : `${proposer.name} wants to ${deed}. `}
      <button type="button" onClick={() => game.answer()}>
        {isOwn ? 'Take it back' : 'Agree'} {hasKey && <KeyHint action="restart" />}
      </button>
    </p>
  );
}
