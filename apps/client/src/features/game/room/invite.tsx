import { isOpenToAll } from '@throughline/netcode';
import type { JSX } from 'preact';
import { classes } from '../../../kit/classes.ts';
import kit from '../../../kit/kit.module.css';
import { useHasLasted } from '../../../kit/use-has-lasted.ts';
import type { OnlineSeat } from '../../../session/online/online-seat.ts';
import { ReachNote } from '../../../widgets/join/reach-note.tsx';
import { CopyLink, useInvitation } from '../../../widgets/room/invite-link.tsx';
import styles from './invite.module.css';

/** Milliseconds for which the invite's notes lie over the game of a player who is waiting: time to read them. */
const NOTES_MS = 8000;

/** What a player who is alone sees over the game. */
export function Invite({ game, showOptions }: { game: OnlineSeat; showOptions(): void }): JSX.Element | null {
  const [invitation, lobby] = [useInvitation(game), game.room.lobby.value];
  const isRead = useHasLasted(game.standIn, NOTES_MS) && game.standIn !== null;
  if (game.isRankedSolo) {
    return (
      <p class={classes(kit.card, styles.ranked)} data-invite>
        <b>Ranked run</b> <span>The server keeps the time. Restart to try again.</span>
      </p>
    );
  }
  if (invitation === null) return null;
  return (
    <section
      class={classes(kit.card, styles.invite)}
      aria-label="Invite"
      data-invite
      data-is-waiting={game.standIn !== null}
      data-is-read={isRead}
    >
      <div class={kit.row}>
        <b>{isOpenToAll(lobby) ? 'Waiting for a partner' : 'Invite a friend'}</b>
        <strong title="Room code">{game.room.code}</strong>
        <CopyLink link={invitation.link} />
        <button type="button" onClick={showOptions}>
          QR and options
        </button>
      </div>
      {lobby.isLocked && <p class={kit.warning}>The room is locked, so the link lets nobody in.</p>}
      {isOpenToAll(lobby) && (
        <p class={styles.public}>
          {game.standIn
            ? 'Play both robots until a partner comes. This room is public.'
            : 'This room is public: anyone can join it, or watch and read its chat.'}
        </p>
      )}
      <ReachNote {...invitation} />
    </section>
  );
}
