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

export function CopyLink({ link }: Pick<Invitation, 'link'>): JSX.Element {
  const button = useSignal('Copy link');
  const copyLink = async (): Promise<void> => {
    button.value = (await copy(link)) ? 'Copied' : 'Select it to copy';
  };
  return (
    <>
      <input readOnly aria-label="Invite link" value={link} onFocus={({ currentTarget }) => currentTarget.select()} />
      <button type="button" class="primary" onClick={copyLink}>
        {button}
      </button>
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
            To let friends in, restart with <code>npm start -- --host 0.0.0.0</code>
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
