import { useSignal } from '@preact/signals';
import { isOpenToAll } from '@throughline/netcode';
import copy from 'copy-to-clipboard';
import type { ComponentChildren, JSX } from 'preact';
import { baseUrl } from '../base.ts';
import type { OnlineSeat } from '../play/online-seat.ts';
import { invitationTo } from './invitation.ts';
import { useReach } from './use-reach.ts';

type Invitation = ReturnType<typeof invitationTo> & {
  readonly isLoopbackOnly: boolean;
};

/** Null until the server has said who can reach it. */
export function useInvitation(code: string): Invitation | null {
  const known = useReach();
  return known && { ...invitationTo(code, baseUrl(), known.lanUrls), isLoopbackOnly: known.isLoopbackOnly };
}

interface CopyProps {
  readonly link: string;
  readonly label: string;
  /** What it says if the browser won't copy. */
  readonly otherwise: string;
  readonly isPrimary?: boolean;
}

export function CopyButton({ link, label, otherwise, isPrimary }: CopyProps): JSX.Element {
  const answer = useSignal<string | null>(null);
  return (
    <button
      type="button"
      class={isPrimary ? 'primary' : ''}
      data-has-failed={answer.value === otherwise}
      onClick={async () => {
        const isCopied = await copy(link);
        answer.value = isCopied ? 'Copied' : otherwise;
      }}
      // Something else may have been copied by the time the player is back.
      onBlur={() => {
        answer.value = null;
      }}
    >
      {answer.value ?? label}
    </button>
  );
}

export function CopyLink({ link }: Pick<Invitation, 'link'>): JSX.Element {
  return (
    <>
      <input readOnly aria-label="Invite link" value={link} onFocus={({ currentTarget }) => currentTarget.select()} />
      <CopyButton link={link} label="Copy link" otherwise="Select it to copy" isPrimary />
    </>
  );
}

/** Says so if the link won't work for just anyone. */
export function Audience({ audience, isLoopbackOnly }: Invitation): ComponentChildren {
  if (audience === 'this network') return <p>This link works for anyone on your network.</p>;
  return (
    audience === 'this machine' && (
      <p class="warning">
        Only this machine can open this link.{' '}
        {isLoopbackOnly ? (
          <>
            To let friends in, restart with <code>--host 0.0.0.0</code> (in a checkout:{' '}
            <code>npm start -- --host 0.0.0.0</code>)
          </>
        ) : (
          'To let friends in, open the game at an address that they can reach.'
        )}
      </p>
    )
  );
}

/** What a player who is alone sees over the game. */
export function Invite({ game, showOptions }: { game: OnlineSeat; showOptions(): void }): JSX.Element | null {
  const [invitation, lobby] = [useInvitation(game.code), game.lobby.value];
  if (invitation === null) return null;
  return (
    <section class="card invite" aria-label="Invite">
      <div class="row">
        <b>{isOpenToAll(lobby) ? 'Waiting for a partner' : 'Invite a friend'}</b>
        <strong title="Room code">{game.code}</strong>
        <CopyLink link={invitation.link} />
        <button type="button" onClick={showOptions}>
          QR and options
        </button>
      </div>
      {lobby.isLocked && <p class="warning">The room is locked, so the link lets nobody in.</p>}
      {isOpenToAll(lobby) && <p>This room is public: anyone can join it, or watch and read its chat.</p>}
      <Audience {...invitation} />
    </section>
  );
}
