import type { JSX } from 'preact';
import type { OnlineSeat } from '../play/online-seat.ts';

const STATUS_NEWS = {
  silent: 'The server has stopped answering. Waiting for it…',
  rejoining: 'The connection was lost. Reconnecting…',
} as const;

/** What has gone wrong with the player's connection, or else that a partner has left and what can be done about it. */
export function RoomNews({ game, invite }: { game: OnlineSeat; invite(): void }): JSX.Element | null {
  const { status, departed, canTakeBoth } = game;
  if (status !== 'open') {
    return (
      <p class="card vote" role="status">
        {STATUS_NEWS[status]}
      </p>
    );
  }
  if (departed.value === null) return null;
  const dismiss = (): void => {
    departed.value = null;
  };
  return (
    <p class="card vote departure" role="status">
      <b>{departed.value} has left.</b>
      <button type="button" onClick={dismiss}>
        {canTakeBoth ? 'Wait' : 'Play on'}
      </button>
      <button type="button" onClick={invite}>
        Invite someone
      </button>
      {canTakeBoth && (
        <button type="button" class="primary" onClick={() => game.takeBoth()}>
          Take both robots
        </button>
      )}
    </p>
  );
}
