import { workshopLevelId } from '@throughline/netcode';
import { BOARD_API, type InputOf, type OutputOf } from '@throughline/netcode/community';
import { Trophy } from 'lucide-preact';
import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { classes } from '../../kit/classes.ts';
import { Icon } from '../../kit/icon.tsx';
import kit from '../../kit/kit.module.css';
import { useApi } from '../../session/community/use-api.ts';
import type { Router } from '../../session/router.ts';
import styles from './board.module.css';
import { RankedRunButton } from './ranked-run.tsx';
import { RunRow } from './run-row.tsx';
import { writeCount, writeTeamSize } from './words.ts';

type Query = InputOf<typeof BOARD_API.read>;
type Answer = OutputOf<typeof BOARD_API.read>;
type View = 'time' | 'portals' | 'archive';

export interface BoardProps {
  /** A chamber's id, or a workshop level's. */
  readonly id: string;
  readonly version?: number | undefined;
  /** The size of team to show first. The default is what the level is made for. */
  readonly players?: number | undefined;
  readonly router: Router;
}

const VIEWS: Readonly<Record<View, string>> = { time: 'Time', portals: 'Portals', archive: 'Archive' };

/** A level's boards, by time and by portals, for each size of team. */
export function Board(props: BoardProps): JSX.Element {
  return <Tabs key={`${props.id} ${props.version}`} {...props} />;
}

function Tabs({ id, version, router, ...first }: BoardProps): JSX.Element {
  const [by, setBy] = useState<View>('time');
  const [asked, setPlayers] = useState(first.players);
  const query = { id, version, by, players: asked };
  const { data, error } = useApi(BOARD_API.read, query);
  // The tabs stay, with the focus, while another board loads.
  const last = useRef(data);
  last.current = data ?? last.current;
  const [known, players] = [last.current, asked ?? last.current?.players];
  const views = (Object.keys(VIEWS) as View[]).filter((view) => view !== 'archive' || known?.hasArchive || by === view);
  return (
    <section class={styles.board} aria-label="Leaderboard">
      <header>
        <fieldset aria-label="Size of team">
          {(known?.teams ?? [0, 0, 0, 0]).map((teams, index) => (
            <button
              key={index}
              type="button"
              aria-label={writeTeamSize(index + 1)}
              aria-pressed={players === index + 1}
              onClick={() => setPlayers(index + 1)}
            >
              {index === 0 ? 'Solo' : `${index + 1}P`}
              {teams > 0 && <small>{writeCount(teams)}</small>}
            </button>
          ))}
        </fieldset>
        <fieldset aria-label="Ranked by">
          {views.map((view) => (
            <button key={view} type="button" aria-pressed={by === view} onClick={() => setBy(view)}>
              {VIEWS[view]}
            </button>
          ))}
        </fieldset>
      </header>
      {data && data.runs.length > 0 ? (
        <Runs key={`${by} ${players}`} first={data} {...{ query, by, router }} />
      ) : (
        <p class={styles.empty} role="status">
          {data && <Icon icon={Trophy} />}
          {error?.message ?? (data ? emptyWords(data, by) : 'Loading…')}
        </p>
      )}
      <footer>
        <p class={kit.footnote}>
          {by === 'archive'
            ? 'These runs no longer solve the level, since the rules or its layout changed.'
            : 'Only runs played in this server’s rooms are ranked. A bot could play in one too, so every replay is open to all.'}
        </p>
        {known && router.roomCode === null && (
          <RankedRunButton
            class={classes(kit.primary, styles.start)}
            level={known.version === null ? id : workshopLevelId(id, known.version)}
            isSolo={players === 1 && known.madeFor === 1}
            router={router}
          />
        )}
      </footer>
    </section>
  );
}

function emptyWords({ players, madeFor }: Answer, by: View): string {
  if (by === 'archive') return 'Nothing is in this archive.';
  if (players < madeFor) return `This level is made for ${madeFor}, and no smaller team has posted a run.`;
  return `No ${players === 1 ? 'solo run' : `team of ${players}`} is on this board yet. First place is free.`;
}

interface RunsProps {
  readonly first: Answer;
  readonly query: Query;
  readonly by: View;
  readonly router: Router;
}

/** The pages that have been asked for, and under them the player's own best if none of them has it. */
function Runs({ first, query, by, router }: RunsProps): JSX.Element {
  const [earlier, setEarlier] = useState<readonly Answer[]>([]);
  const cursor = earlier.at(-1)?.next;
  const { data, error } = useApi(BOARD_API.read, cursor ? { ...query, cursor } : null);
  const latest = cursor ? data : first;
  const pages = latest ? [...earlier, latest] : earlier;
  // A run may come again on a later page, if it was simulated again meanwhile.
  const runs = [...new Map(pages.flatMap((page) => page.runs).map((run) => [run.replay, run])).values()];
  const { own } = first;
  return (
    <div class={styles.runs} data-scrolls>
      <ol aria-label="Runs">
        {runs.map((run) => (
          <RunRow key={run.replay} {...{ run, by, router }} />
        ))}
      </ol>
      {latest?.next !== null && (
        <button type="button" onClick={() => setEarlier(pages)}>
          {latest ? 'Show more' : error ? 'Trying again…' : 'Loading…'}
        </button>
      )}
      {own && !runs.some(({ replay }) => replay === own.replay) && (
        <ol class={styles.own} aria-label="Your best">
          <RunRow run={own} {...{ by, router }} />
        </ol>
      )}
    </div>
  );
}
