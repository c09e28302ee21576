import { isChamber, labelOf } from '@throughline/campaign';
import type { JSX } from 'preact';
import { classes } from '../../../kit/classes.ts';
import kit from '../../../kit/kit.module.css';
import type { OnlineSeat } from '../../../session/online/online-seat.ts';
import { KeyHint } from '../../../widgets/hud/key-hint.tsx';
import { LevelName } from '../workshop/on-demand.tsx';

/** A proposal that is waiting for agreement. In play, but not in a dialog, the restart key answers it. */
export function Vote({ game, hasKey = false }: { game: OnlineSeat; hasKey?: boolean }): JSX.Element | null {
  const { proposer, ownVote } = game.votes;
  if (!proposer) return null;
  const again = game.score ? 'play again' : 'restart';
  const chamber = game.match.playableNamed(proposer.vote);
  const title = chamber ? (
    `${isChamber(chamber) ? `${labelOf(chamber)} ` : ''}${chamber.level.file.name}`
  ) : (
    <LevelName id={proposer.vote} otherwise="a custom level" />
  );
  const proposal = chamber === game.playing ? again : <>play {title}</>;
  const [isOwn, isSuggestion] = [ownVote === proposer.vote, game.votes.isSuggestion(proposer.vote)];
  return (
    <p class={classes(kit.card, kit.prompt)} role="status">
      <span>
        {isOwn ? (
          `Waiting for ${isSuggestion && !game.room.isInCharge ? 'the host' : 'everyone'} to agree`
        ) : (
          <>
            <bdi>{proposer.name}</bdi> wants
          </>
        )}{' '}
        to {proposal}.
      </span>
      <button type="button" onClick={() => game.votes.answer()}>
        {isOwn ? 'Take it back' : isSuggestion && game.room.isInCharge ? 'Go there' : 'Agree'}{' '}
        {hasKey && <KeyHint action="restart" />}
      </button>
    </p>
  );
}
