import { isChamber, parOf } from '@throughline/campaign';
import type { ComponentChildren, JSX } from 'preact';
import { classes } from '../../kit/classes.ts';
import { Dialog } from '../../kit/dialog.tsx';
import kit from '../../kit/kit.module.css';
import type { Game } from '../../session/game.ts';
import type { OnlineSeat } from '../../session/online/online-seat.ts';
import { RECENT_SECONDS } from '../../session/video/recent-play.ts';
import { writeTime } from '../../widgets/chambers/measures.ts';
import { clipSaver } from '../../widgets/video/clip-saver.tsx';
import { hasHelp } from './campaign/help.tsx';
import styles from './menu.module.css';

interface Props {
  readonly game: Game;
  readonly online: OnlineSeat | null;
  readonly children: ComponentChildren;
  show(panel: 'hint' | 'finish' | 'chambers' | 'settings' | 'room'): void;
  close(): void;
  leave(): void;
  saveClip(): void;
}

export function Menu({ game, online, children, show, close, leave, saveClip }: Props): JSX.Element {
  const isPuzzle = isChamber(game.playing);
  const [canHelp, hasResult] = [hasHelp(game.playing), isPuzzle && game.score !== null];
  const { goal, author } = game.playing.level.file;
  const isPlayTest = online?.room.lobby.value.mode === 'test';
  const par = parOf(game.playing);
  const thenClose = (act: () => void) => (): void => {
    act();
    close();
  };
  return (
    <Dialog kind="menu" class={styles.menu} title={online ? `Room ${online.room.code}` : 'Paused'} close={close}>
      <p>
        {goal}{' '}
        {author && (
          <>
            By <bdi>{author}</bdi>.{' '}
          </>
        )}
        {par &&
          !isPuzzle &&
          `Par is ${writeTime(par.ticks)}, with ${par.portals} portal${par.portals === 1 ? '' : 's'}. `}
        {game === online && 'The game goes on while this is open.'}
      </p>
      <button type="button" class={classes(kit.primary, kit.large)} onClick={close}>
        Resume
      </button>
      <button
        type="button"
        class={classes(kit.large, canHelp && styles.half)}
        onClick={thenClose(() => game.restart())}
      >
        {isPuzzle ? 'Restart chamber' : game.playing.level.isSandbox ? 'Reset sandbox' : 'Restart'}
      </button>
      {canHelp && (
        <button
          type="button"
          class={classes(kit.large, styles.half)}
          onClick={() => show(hasResult ? 'finish' : 'hint')}
        >
          {hasResult ? 'Results' : 'Hint'}
        </button>
      )}
      <button type="button" class={classes(kit.large, !isPlayTest && styles.half)} onClick={() => show('settings')}>
        Settings
      </button>
      {!isPlayTest && (
        <button type="button" class={classes(kit.large, styles.half)} onClick={() => show('chambers')}>
          Chambers
        </button>
      )}
      {online && (
        <button type="button" class={kit.large} onClick={() => show('room')}>
          Invite and room options
        </button>
      )}
      {online?.canTakeBoth && (
        <button type="button" class={kit.large} onClick={thenClose(() => online.secondRobot.take())}>
          Take both robots
        </button>
      )}
      <button
        type="button"
        class={classes(kit.large, styles.half)}
        title={`Saves the last ${RECENT_SECONDS} seconds as a video`}
        onClick={thenClose(clipSaver.isSaving ? () => clipSaver.cancel() : saveClip)}
      >
        {clipSaver.isSaving ? 'Cancel clip' : 'Save clip'}
      </button>
      <button type="button" class={classes(kit.large, styles.half)} onClick={leave}>
        {online ? 'Leave room' : 'Home'}
      </button>
      {children}
    </Dialog>
  );
}
