import { BOARD_ORDERS } from '@throughline/netcode/community';
import { Trophy } from 'lucide-preact';
import type { JSX } from 'preact';
import { classes } from '../../../kit/classes.ts';
import { Dialog } from '../../../kit/dialog.tsx';
import { Icon } from '../../../kit/icon.tsx';
import { BoardDialog } from '../../../widgets/boards/board-dialog.tsx';
import { RankedRunButton } from '../../../widgets/boards/ranked-run.tsx';
import { SpreadChart } from '../../../widgets/boards/spread-chart.tsx';
import { writeRank } from '../../../widgets/boards/words.ts';
import { Consent } from './consent.tsx';
import styles from './ranking.module.css';
import { type RankingProps, useBoardOf, useStanding } from './use-standing.ts';

/** Where the solve stands among everyone's, and the offer to post it. A small screen hides it, and has a `Button`. */
export function Card(props: RankingProps): JSX.Element | null {
  const [{ game, online, router, show }, standing] = [props, useStanding(props)];
  if (standing === null) return null;
  const { data, error, room, players } = standing;
  const isPosted = room?.lobby.value.runStatus === 'posted';
  const earlierBest = data && data.time.value !== game.score?.ticks ? data.time.value : null;
  return (
    <section class={styles.ranking} aria-label="Ranking" data-ranking>
      <h3>{isPosted ? 'Where you stand' : 'Where this run would stand'}</h3>
      <div class={styles.charts}>
        {data && BOARD_ORDERS.map((by) => <SpreadChart key={by} by={by} standing={data[by]} teams={data.teams} />)}
        {error && <p role="status">{error.message}</p>}
      </div>
      <div class={styles.offer}>
        {room ? (
          <Consent room={room} earlierBest={earlierBest} />
        ) : online ? (
          <p>Only the room’s own game can be ranked.</p>
        ) : (
          <>
            <p>Only runs that the server hosts go on the board.</p>
            <RankedRunButton level={game.playing.id} isSolo={players === 1} router={router} />
          </>
        )}
        {/* The second click of a double click on Post run lands here. */}
        <button type="button" class={styles.board} onClick={({ detail }) => detail < 2 && show('board')}>
          <Icon icon={Trophy} /> Leaderboard
        </button>
      </div>
    </section>
  );
}

/** Opens the `Panel`. It is shown only where the `Card` is not. */
export function Button(props: RankingProps): JSX.Element | null {
  const standing = useStanding(props);
  if (standing === null) return null;
  const { data, error, room } = standing;
  const isDue = !error && room?.ownPlayer?.consent === 'asked' && room.lobby.value.runStatus === 'asking';
  const place = data ? writeRank(data.time.rank) : error ? 'Boards away' : 'Ranking';
  return (
    <button
      type="button"
      class={classes(styles.button, isDue && styles.post)}
      aria-label={`Ranking${data || error ? `: ${place}` : ''}${isDue ? '. Post this run?' : ''}`}
      onClick={() => props.show('ranking')}
    >
      <Icon icon={Trophy} /> {isDue ? 'Post?' : place}
    </button>
  );
}

/** The `Card` in a dialog of its own. */
export function Panel(props: RankingProps): JSX.Element {
  return (
    <Dialog class={styles.panel} title="Ranking" close={() => props.close?.()}>
      <Card {...props} />
      {/* It has the focus, so that a press that was meant for the last dialog posts nothing. */}
      <button type="button" class={styles.back} autofocus onClick={() => props.close?.()}>
        Back
      </button>
    </Dialog>
  );
}

export function Boards(props: RankingProps): JSX.Element {
  return (
    <BoardDialog {...useBoardOf(props)} router={props.router} close={() => props.close?.()}>
      <h3>
        <bdi>{props.game.playing.level.file.name}</bdi>
      </h3>
    </BoardDialog>
  );
}
