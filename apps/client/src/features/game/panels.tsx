import type { Signal } from '@preact/signals';
import type { Playable } from '@throughline/campaign';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Controls } from '../../engine/input/controls.ts';
import { DialogNews } from '../../kit/dialog.tsx';
import kit from '../../kit/kit.module.css';
import { OnDemand } from '../../kit/on-demand.tsx';
import type { Game } from '../../session/game.ts';
import { hasSolution } from '../../session/local/demo.ts';
import type { OnlineSeat } from '../../session/online/online-seat.ts';
import type { Router } from '../../session/router.ts';
import { DialogChat } from '../../widgets/chat/chat.tsx';
import { SettingsDialog } from '../../widgets/settings/settings-dialog.tsx';
import { Hint, hasHelp, Solution } from './campaign/help.tsx';
import { ReplayLinks } from './campaign/replay-links.tsx';
import type { Result } from './campaign/use-result.ts';
import { Menu } from './menu.tsx';
import { Ranking } from './ranking/on-demand.tsx';
import { Vote } from './room/vote.tsx';
import type { Panel } from './use-panels.ts';
import { WorkshopActions } from './workshop/on-demand.tsx';

interface Props {
  /** The open panels, from the bottom up. Closing one shows the one that it was opened from. */
  readonly open: Signal<readonly Panel[]>;
  readonly game: Game;
  readonly online: OnlineSeat | null;
  readonly result: Result | null;
  readonly controls: Controls;
  readonly router: Router;
  /** For a game that began from a replay. */
  readonly banner: JSX.Element | undefined;
}

const campaign = new OnDemand(() => import('./campaign/dialogs.ts'));
const roomOptions = new OnDemand(() => import('../../widgets/room/room-dialog.tsx'));

/** Milliseconds into a game at which the rest of the campaign is fetched: once play has begun, and before a solve. */
const PREFETCH_MS = 3000;

/** These have a place of their own for a room's vote. Any other shows it at its foot. */
const PLACES_VOTE: ReadonlySet<Panel> = new Set(['menu', 'chambers', 'solution', 'finish', 'ending']);

/** The dialogs that can lie over a game, and the ways between them. */
export function Panels({ open, game, online, result, controls, router, banner }: Props): JSX.Element {
  const { playing } = game;
  useEffect(() => {
    const timer = setTimeout(() => campaign.load(), PREFETCH_MS);
    return () => clearTimeout(timer);
  }, []);
  const only = (...panels: Panel[]): void => {
    open.value = panels;
  };
  const close = (): void => only(...open.value.slice(0, -1));
  const show = (panel: Panel): void =>
    panel === 'hint' || panel === 'finish' ? only(panel) : only(...open.value, panel);
  const leave = (): void => router.go('/');
  // A room has yet to agree, and after a solve the finish screen is where its votes show.
  const afterChoosing = (): void => (game === online && result ? only('finish') : only());
  const choose = (next: Playable): void => {
    game.choose(next);
    afterChoosing();
  };
  const pick = (next: Playable): void => {
    game.pick(next);
    afterChoosing();
  };
  const vote = online?.votes.proposer && <Vote game={online} />;
  const ranking = { game, online, router, show, close };
  const isRankedSolo = online?.isRankedSolo ?? false;

  const views: Record<Panel, () => JSX.Element | null> = {
    menu: () => (
      <Menu {...{ game, online, show, close, leave }} saveClip={() => controls.onMenuAction?.('clip')}>
        {vote}
        <WorkshopActions {...{ game, router, choose }} />
        {!result && <Ranking part="Button" {...ranking} />}
        {game === online && <ReplayLinks game={game} router={router} />}
      </Menu>
    ),
    settings: () => <SettingsDialog controls={controls} close={close} />,
    room: () => online && roomOptions.show(close, ({ RoomDialog }) => <RoomDialog game={online} close={close} />),
    chambers: () =>
      campaign.show(close, ({ Picker, playablesOf }) => (
        <Picker
          playable={online?.playables ?? playablesOf(game)}
          current={playing}
          tag="Here"
          hasWorkshop={game.kind !== 'duo'}
          router={router}
          pick={pick}
          close={close}
        >
          {vote ??
            (online && (
              <p>
                {online.room.isInCharge
                  ? 'You are the host: the room goes where you pick. Restarting this one takes a vote.'
                  : 'Pick a chamber to suggest it to the host.'}
              </p>
            ))}
        </Picker>
      )),
    hint: () =>
      hasHelp(playing) ? (
        <Hint key={playing} playing={playing} isRoom={game === online} watch={() => only('solution')} close={close} />
      ) : null,
    solution: () =>
      hasSolution(playing) ? (
        <Solution playing={playing} demo={router.demo} close={close}>
          {vote}
        </Solution>
      ) : null,
    finish: () =>
      result &&
      campaign.show(close, ({ Finish, playablesOf }) => (
        <Finish
          {...{ result, choose, show, close }}
          offered={online?.playables ?? playablesOf(game)}
          news={banner}
          aside={<Ranking part="Card" {...ranking} />}
          players={online?.room.players.value ?? []}
        >
          <ReplayLinks game={game} router={router}>
            <Ranking part="Button" {...ranking} />
          </ReplayLinks>
          {game === online &&
            !isRankedSolo &&
            (vote ?? <p class={kit.footnote}>You move on once everyone has chosen the same.</p>)}
          {game === online && !isRankedSolo && <DialogChat talk={online.talk} seat={online.room.seat ?? 0} />}
        </Finish>
      )),
    ranking: () => <Ranking part="Panel" {...ranking} />,
    board: () => <Ranking part="Boards" {...ranking} />,
    ending: () =>
      campaign.show(close, ({ Ending }) => (
        <Ending playing={playing} choose={choose} showChambers={() => show('chambers')} leave={leave} close={close}>
          {vote}
        </Ending>
      )),
  };
  return (
    <>
      {open.value.map((panel) => (
        <DialogNews.Provider key={panel} value={PLACES_VOTE.has(panel) ? null : vote}>
          {views[panel]()}
        </DialogNews.Provider>
      ))}
    </>
  );
}
