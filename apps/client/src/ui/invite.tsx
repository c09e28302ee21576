import { useSignal } from '@preact/signals';
import type { Reach } from '@throughline/netcode';
import copy from 'copy-to-clipboard';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { baseUrl, hrefOf } from '../base.ts';
import type { OnlineSeat } from '../play/online-seat.ts';
import { invitationTo } from './invitation.ts';

export function Invite({ game }: { game: OnlineSeat }): JSX.Element | null {
  const reach = useSignal<Reach | null>(null);
  const button = useSignal('Copy link');
  useEffect(() => {
    fetch(hrefOf('/api/reach'))
      .then((response): Promise<Reach> => response.json())
      // Without an answer, the page's own address is the best link there is.
      .catch((): Reach => ({ isLoopbackOnly: true, lanUrls: [] }))
      .then((answer) => {
        reach.value = answer;
      });
  }, []);
  if (reach.value === null) return null;

  const { link, audience } = invitationTo(game.code, baseUrl(), reach.value.lanUrls);
  const copyLink = async (): Promise<void> => {
    button.value = (await copy(link)) ? 'Copied' : 'Select it to copy';
  };
  return (
    <section class="card invite" aria-label="Invite">
      <div class="row">
        <b>It takes two. Invite a friend</b>
        <input readOnly aria-label="Invite link" value={link} onFocus={({ currentTarget }) => currentTarget.select()} />
        <button type="button" class="primary" onClick={copyLink}>
          {button}
        </button>
        <label title="List this room and its replays, for anyone to join or watch">
          <input
            type="checkbox"
            checked={game.lobby.value.isPublic}
            onClick={(event) => {
              // The tick shows the room's word, which a partner can change too.
              event.preventDefault();
              game.setPublic(!game.lobby.value.isPublic);
            }}
          />{' '}
          Public
        </label>
      </div>
      {game.lobby.value.isPublic && (
        <p>Anyone can find this room and its replays, join it, or watch and read its chat.</p>
      )}
      {audience === 'this network' && <p>This link works for anyone on your network.</p>}
      {audience === 'this machine' && (
        <p class="warning">
          Only this machine can open this link.{' '}
          {reach.value.isLoopbackOnly ? (
            <>
              To let friends in, restart with <code>npm start -- --host 0.0.0.0</code>
            </>
          ) : (
            'To let friends in, open the game at an address that they can reach.'
          )}
        </p>
      )}
    </section>
  );
}
