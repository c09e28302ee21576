import { isChamber, labelOf, type Playable } from '@throughline/campaign';
import { parseWorkshopLevelId } from '@throughline/netcode';
import type { ComponentChildren, JSX } from 'preact';
import { classes } from '../../kit/classes.ts';
import kit from '../../kit/kit.module.css';
import { useHasLasted } from '../../kit/use-has-lasted.ts';
import type { Game } from '../../session/game.ts';
import type { OnlineSeat } from '../../session/online/online-seat.ts';
import { Players } from '../../widgets/hud/players.tsx';
import { hasHelp } from './campaign/help.tsx';
import styles from './header.module.css';
import { NetworkMeter } from './room/network-meter.tsx';
import { PrivacyNote } from './room/privacy-note.tsx';

/** Milliseconds in one chamber after which the hint's button lights up: several times what a solution takes. */
const STUCK_MS = 150_000;

interface Props {
  readonly game: Game;
  readonly online: OnlineSeat | null;
  readonly ownSeat: number;
  readonly isFromReplay: boolean;
  readonly hasResult: boolean;
  /** Whether the goal has been on the screen for long enough to be read. */
  readonly hasBegun: boolean;
  /** Whether the camera brings the level under the header. */
  readonly isCloseUp: boolean;
  readonly robotState: ComponentChildren;
  /** The invite, or the story. */
  readonly notice: ComponentChildren;
  /** More to put beside the menu's button. */
  readonly bar: ComponentChildren;
  show(panel: 'menu' | 'hint' | 'finish'): void;
}

function levelLabel(playing: Playable, isFromReplay: boolean): string {
  if (isChamber(playing)) return labelOf(playing);
  if (playing.level.isSandbox) return 'Sandbox';
  if (isFromReplay) return 'Replay';
  return parseWorkshopLevelId(playing.id) ? 'Workshop' : 'Custom';
}

/** The top of the HUD: the level's name and goal, who is in the room, and the buttons that open dialogs. */
export function Header(props: Props): JSX.Element {
  const { game, online, ownSeat, isFromReplay, hasResult, hasBegun, isCloseUp, robotState, notice, bar, show } = props;
  const { playing } = game;
  const { name, goal, author } = playing.level.file;
  const isStuck = useHasLasted(playing, STUCK_MS);
  return (
    <header class={styles.header}>
      <div class={styles.chamber} data-has-begun={hasBegun} data-is-over-room={isCloseUp}>
        <h1>
          <span>{levelLabel(playing, isFromReplay)}</span> {name}{' '}
          {author && (
            <small>
              by <bdi>{author}</bdi>
            </small>
          )}
        </h1>
        <p>{goal}</p>
        {online && <PrivacyNote lobby={online.room.lobby.value} />}
      </div>
      {robotState}
      {notice}
      <div class={classes(kit.row, styles.actions)}>
        {bar}
        {online && <Players class={styles.players} lobby={online.room.lobby.value} ownSeat={ownSeat} />}
        {online && <NetworkMeter game={online} />}
        {hasHelp(playing) && (
          <button type="button" data-due={isStuck || hasResult} onClick={() => show(hasResult ? 'finish' : 'hint')}>
            {hasResult ? 'Results' : 'Hint'}
          </button>
        )}
        <button type="button" onClick={() => show('menu')}>
          {game.setPaused ? 'Pause' : 'Menu'}
        </button>
      </div>
    </header>
  );
}
