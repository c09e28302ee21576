import type { JSX } from 'preact';
import { classes } from '../../../kit/classes.ts';
import kit from '../../../kit/kit.module.css';
import type { OnlineSeat } from '../../../session/online/online-seat.ts';
import { STATUS_NEWS } from '../../../widgets/hud/connection-status.ts';
import styles from './room-news.module.css';

/** Reports a connection problem, or else that a partner has left, with the player's choices. */
export function RoomNews({ game, invite }: { game: OnlineSeat; invite(): void }): JSX.Element | null {
  const [{ status }, { departed }] = [game, game.notices];
  const [{ error: takeError }, { canTakeBoth }] = [game.secondRobot, game];
  if (status !== 'open' || game.secondRobot.isJoining.value) {
    return (
      <p class={classes(kit.card, kit.prompt)} role="status" data-connection>
        {status === 'open' ? 'Taking both robots…' : STATUS_NEWS[status]}
      </p>
    );
  }
  if (departed.value === null && takeError.value === null) return null;
  const fate = departed.value?.wasKicked ? 'was kicked' : 'has left';
  const dismiss = (): void => {
    departed.value = null;
    takeError.value = null;
  };
  return (
    <p class={classes(kit.card, kit.prompt, styles.departure)} role="status" data-departure>
      <b>{takeError.value === null ? `${departed.value?.name} ${fate}.` : 'Could not take both robots.'}</b>
      {takeError.value}
      <button type="button" onClick={dismiss}>
        {canTakeBoth ? 'Wait' : 'Play on'}
      </button>
      <button type="button" onClick={invite}>
        Invite someone
      </button>
      {canTakeBoth && (
        <button type="button" class={kit.primary} onClick={() => game.secondRobot.take()}>
          Take both robots
        </button>
      )}
    </p>
  );
}
