// What the room shows in the editor: who is there, how the connection is, the chat, and the dialog with the invite link.

import { MessageSquare } from 'lucide-preact';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { topDialog } from '../../../engine/input/menus.ts';
import { classes } from '../../../kit/classes.ts';
import { IconButton } from '../../../kit/icon.tsx';
import kit from '../../../kit/kit.module.css';
import { useTitle } from '../../../kit/use-title.ts';
import type { OnlineSeat } from '../../../session/online/online-seat.ts';
import { Chat } from '../../../widgets/chat/chat.tsx';
import { ChatNotice } from '../../../widgets/chat/chat-notice.tsx';
import { Players } from '../../../widgets/hud/players.tsx';
import { RoomDialog } from '../../../widgets/room/room-dialog.tsx';
import styles from './room-panel.module.css';
import type { Session } from './session.ts';

const KEPT = 'Your edits are kept, and will merge when you are back.';

const NEWS = {
  silent: `The server has stopped answering. ${KEPT}`,
  rejoining: `Not connected. ${KEPT}`,
  restarting: `The server is restarting. ${KEPT}`,
  open: null,
} as const;

interface Props {
  readonly session: Session;
  retry(): void;
  leave(): void;
}

export function RoomButton({ session: { room, showsDialog } }: Pick<Props, 'session'>): JSX.Element {
  return (
    <button
      type="button"
      title="The link, your name, and who can get in"
      disabled={room.seat.value === null || room.error.value !== null}
      onClick={() => {
        showsDialog.value = true;
      }}
    >
      Invite
    </button>
  );
}

export function RoomPanel({ session, retry, leave }: Props): JSX.Element {
  const { room, showsDialog, copy } = session;
  const ownSeat = room.ownSeat.value;
  const seat = room.error.value === null && ownSeat !== null ? room.seat.value : null;
  useTitle(`Editing in room ${copy.code}`);
  const close = (): void => {
    showsDialog.value = false;
  };
  return (
    <section class={styles.panel} aria-label="Room">
      <Connection {...{ session, retry, leave }} />
      {seat && <Talk seat={seat} ownSeat={ownSeat ?? 0} />}
      {seat?.room.status.value === 'open' && (
        <Players class={styles.players} lobby={seat.room.lobby.value} ownSeat={ownSeat} />
      )}
      {seat && showsDialog.value && seat.room.players.value.length > 0 && (
        <RoomDialog key={ownSeat} game={seat} close={close} />
      )}
    </section>
  );
}

function Connection({ session: { room }, retry, leave }: Props): JSX.Element | null {
  const [error, refusal, seat] = [room.error.value, room.refusal.value, room.seat.value];
  const card = classes(kit.card, kit.row, styles.news);
  if (error === null && refusal === null) {
    const news = seat ? NEWS[seat.room.status.value] : room.isUnreachable.value && NEWS.rejoining;
    return news ? (
      <p class={card} role="status" data-connection>
        {news}
      </p>
    ) : null;
  }
  const canRetry = error !== null && !error.isOtherPurpose;
  return (
    <div class={card} role="alert">
      <p>
        {error?.text ?? refusal}{' '}
        {canRetry ? KEPT : 'Your copy has all your edits. Leave, and invite your partners to that.'}
      </p>
      <button type="button" onClick={!canRetry ? leave : error.remedy === 'reload' ? () => location.reload() : retry}>
        {!canRetry ? 'Leave with my copy' : error.remedy === 'reload' ? 'Reload' : 'Try again'}
      </button>
    </div>
  );
}

function Talk({ seat: { talk }, ownSeat }: { seat: OnlineSeat; ownSeat: number }): JSX.Element {
  const field = useRef<HTMLInputElement>(null);
  const open = (): void => field.current?.focus();
  useLayoutEffect(() => {
    const listen = (event: KeyboardEvent): void => {
      // Anything that has the focus has its own use for Enter.
      if (event.key !== 'Enter' || event.repeat || event.target !== document.body || topDialog()) return;
      event.preventDefault();
      open();
    };
    document.addEventListener('keydown', listen);
    return () => document.removeEventListener('keydown', listen);
  }, []);
  return (
    <>
      <div class={styles.talk}>
        <ChatNotice talk={talk} />
        <Chat talk={talk} seat={ownSeat} overGame={{ field, onOpen: () => {} }} />
      </div>
      <IconButton class={styles.open} icon={MessageSquare} label="Chat (Enter)" act={open} />
    </>
  );
}
