import { defaultName } from '@throughline/netcode';
import type { JSX } from 'preact';
import { CopyButton } from '../../kit/copy-button.tsx';
import { Dialog } from '../../kit/dialog.tsx';
import kit from '../../kit/kit.module.css';
import { QrCode } from '../../kit/qr-code.tsx';
import type { OnlineSeat } from '../../session/online/online-seat.ts';
import { NameField } from '../join/name-field.tsx';
import { ReachNote } from '../join/reach-note.tsx';
import { ReportButton } from '../reports/report-button.tsx';
import { Access } from './access.tsx';
import { CopyLink, useInvitation } from './invite-link.tsx';
import { People } from './people.tsx';
import styles from './room-dialog.module.css';

/** How to get into the room, who is in it, and the host's controls. */
export function RoomDialog({ game, close }: { game: OnlineSeat; close(): void }): JSX.Element {
  const invitation = useInvitation(game);
  const isEditing = game.room.lobby.value.mode !== 'play';
  return (
    <Dialog
      kind="room-options"
      class={styles.roomOptions}
      title={isEditing ? 'Edit together' : 'Room options'}
      close={close}
    >
      <button type="button" class={styles.done} onClick={close}>
        Done
      </button>
      <section class={styles.invitation} aria-label="Invitation" data-column>
        <div class={styles.qrFrame}>{invitation && <QrCode text={invitation.link} />}</div>
        <p class={styles.code}>
          <small>Room code</small> <b>{game.room.code}</b>
        </p>
        <div class={kit.row}>{invitation && <CopyLink link={invitation.link} />}</div>
        {isEditing && <small>Up to four people can edit. Each keeps a copy among their own levels.</small>}
        {invitation && !isEditing && (
          <CopyButton
            link={`${invitation.link}?watch`}
            label="Copy a link for watchers"
            otherwise="Add ?watch to the link"
          />
        )}
        {invitation && <ReachNote {...invitation} />}
      </section>
      <section class={styles.members} data-column>
        <NameField placeholder={defaultName(game.room.seat ?? 0)} />
        <People game={game} />
        <ReportButton
          class={styles.report}
          kind="room"
          id={game.room.code}
          title={game.room.code}
          label="Report this room"
        />
        <Access game={game} />
      </section>
    </Dialog>
  );
}
