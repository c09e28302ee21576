import { type Chamber, chamberAfter, FINALE, labelOf, type Playable, parOf } from '@throughline/campaign';
import type { LobbyPlayer } from '@throughline/netcode';
import type { ComponentChildren, JSX } from 'preact';
import { css, familyOf } from '../../../engine/render/art/palette.ts';
import { classes } from '../../../kit/classes.ts';
import { Dialog } from '../../../kit/dialog.tsx';
import kit from '../../../kit/kit.module.css';
import { earlierBestOf, whyUnsaved } from '../../../session/progress/progress.ts';
import { figureOf, MEASURES, type Measure, meetsPar } from '../../../widgets/chambers/measures.ts';
import { Star } from '../../../widgets/chambers/star.tsx';
import { Thumbnail } from '../../../widgets/chambers/thumbnail.tsx';
import styles from './finish.module.css';
import type { Result } from './use-result.ts';

interface Props {
  readonly result: Result;
  /** The levels that the game can go on to. */
  readonly offered: readonly Playable[];
  /** Those in the room, whose votes are shown on the buttons. */
  readonly players: readonly LobbyPlayer[];
  /** How a race went. */
  readonly news?: ComponentChildren;
  /** Goes beside the rest, on a screen that is wide enough. */
  readonly aside: ComponentChildren;
  /** Goes under the buttons. */
  readonly children: ComponentChildren;
  choose(chamber: Chamber): void;
  show(panel: 'chambers' | 'ending'): void;
  close(): void;
}

export function Finish({ result, offered, players, news, aside, children, choose, show, close }: Props): JSX.Element {
  const { chamber } = result;
  const next = chamber === FINALE ? undefined : chamberAfter(chamber, offered);
  return (
    <Dialog class={styles.finish} title="Solved" close={close}>
      <p class={styles.eyebrow}>
        <b>{labelOf(chamber)}</b> {chamber.level.file.name}
      </p>
      {news && <div class={styles.news}>{news}</div>}
      {MEASURES.map((measure) => (
        <Tile key={measure.key} measure={measure} result={result} />
      ))}
      {next ? (
        <button
          type="button"
          class={classes(kit.primary, styles.next)}
          aria-label="Next chamber"
          onClick={() => choose(next)}
        >
          <Thumbnail chamber={next} />
          <span>
            Next chamber
            <small>
              {labelOf(next)} {next.level.file.name}
            </small>
          </span>
          <Voters players={players} chamber={next} />
        </button>
      ) : (
        <button type="button" class={classes(kit.primary, kit.large)} onClick={() => show('ending')}>
          Step outside
        </button>
      )}
      <div class={kit.row} data-actions>
        <button type="button" aria-label="Play again" onClick={() => choose(chamber)}>
          Play again <Voters players={players} chamber={chamber} />
        </button>
        <button type="button" onClick={() => show('chambers')}>
          Chambers
        </button>
        <button type="button" onClick={close}>
          Look around
        </button>
      </div>
      {children}
      {whyUnsaved.value && <p class={kit.warning}>{whyUnsaved.value}</p>}
      {aside}
    </Dialog>
  );
}

function Tile({ measure, result: { chamber, score, before } }: { measure: Measure; result: Result }): JSX.Element {
  const [par, earlier] = [parOf(chamber), earlierBestOf(chamber)];
  const isRecord = before !== undefined && score[measure.key] < before[measure.key];
  return (
    <section class={styles.tile} aria-label={measure.name}>
      <h3>{measure.name}</h3>
      <Star class={styles.star} isEarned={meetsPar(measure, score, par)} />
      <strong>{figureOf(measure, score)}</strong>
      <p>
        Par <b>{figureOf(measure, par)}</b>
      </p>
      {!before && earlier && (
        <p>
          Earlier layout <b>{figureOf(measure, earlier)}</b>
        </p>
      )}
      {before && (
        <p class={isRecord ? styles.record : undefined}>
          {isRecord ? 'New best, was' : 'Best'} <b>{figureOf(measure, before)}</b>
        </p>
      )}
    </section>
  );
}

/** A numbered dot for each player who has voted for a chamber. */
function Voters({ players, chamber }: Pick<Props, 'players'> & { chamber: Chamber }): JSX.Element {
  return (
    <span class={styles.voters}>
      {players
        .filter(({ vote }) => vote === chamber.id)
        .map(({ seat }) => (
          <i key={seat} style={{ background: css(familyOf(seat).robot) }}>
            {seat + 1}
          </i>
        ))}
    </span>
  );
}
