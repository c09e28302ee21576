import type { Signal } from '@preact/signals';
import { chamberAfter, isChamber, type Playable } from '@throughline/campaign';
import type { JSX } from 'preact';
import type { Controls } from '../../engine/input/controls.ts';
import { DialogNews } from '../../kit/dialog.tsx';
import kit from '../../kit/kit.module.css';
import type { Game } from '../../session/game.ts';
import { hasSolution } from '../../session/local/demo.ts';
import type { OnlineSeat } from '../../session/online/online-seat.ts';
import type { Router } from '../../session/router.ts';
import { Picker } from '../../widgets/chambers/picker.tsx';
import { DialogChat } from '../../widgets/chat/chat.tsx';
import { SettingsDialog } from '../../widgets/settings/settings-dialog.tsx';
import { Ending } from './campaign/ending.tsx';
import { Finish } from './campaign/finish.tsx';
import { Hint, hasHelp, Solution } from './campaign/help.tsx';
import { ReplayLinks } from './campaign/replay-links.tsx';
import type { Result } from './campaign/use-result.ts';
import { Menu } from './menu.tsx';
import { LazyRoomDialog } from './room/lazy-room-dialog.tsx';
import { Vote } from './room/vote.tsx';
import type { Panel } from './use-panels.ts';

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

/** These have a place of their own for a room's vote. Any other shows it at its foot. */
const PLACES_VOTE: ReadonlySet<Panel> = new Set(['menu', 'chambers', 'solution', 'finish', 'ending']);

/** The dialogs that can lie over a game, and the ways between them. */
export function Panels({ open, game, online, result, controls, router, banner }: Props): JSX.Element {
  const { playing } = game;
  const chamber = isChamber(playing) ? playing : null;
  const only = (...panels: Panel[]): void => {
    open.value = panels;
  };
  const close = (): void => only(...open.value.slice(0, -1));
  const show = (panel: Panel): void =>
    panel === 'hint' || panel === 'finish' ? only(panel) : only(...open.value, panel);
  const leave = (): void => router.go('/');
  // A room has yet to agree, and after a solve the finish screen is where its votes show.
  const afterChoosing = (): void => (online && result ? only('finish') : only());
  const choose = (next: Playable): void => {
    game.choose(next);
    afterChoosing();
  };
  const pick = (next: Playable): void => {
    game.pick(next);
    afterChoosing();
  };
  const vote = online?.votes.proposer && <Vote game={online} />;

  const views: Record<Panel, () => JSX.Element | null> = {
    menu: () => (
      <Menu {...{ game, online, show, close, leave }}>
        {vote}
        {online && <ReplayLinks game={game} router={router} />}
      </Menu>
    ),
    settings: () => <SettingsDialog controls={controls} close={close} />,
    room: () => online && <LazyRoomDialog game={online} close={close} />,
    chambers: () => (
      <Picker playable={game.playables} current={playing} tag="Here" pick={pick} close={close}>
        {vote ??
          (online && (
            <p>
              {online.room.isInCharge
                ? 'You are the host: the room goes where you pick. Restarting this one takes a vote.'
                : 'Pick a chamber to suggest it to the host.'}
            </p>
          ))}
      </Picker>
    ),
    hint: () =>
      hasHelp(playing) ? (
        <Hint key={playing} playing={playing} isRoom={online !== null} watch={() => only('solution')} close={close} />
      ) : null,
    solution: () =>
      hasSolution(playing) ? (
        <Solution playing={playing} demo={router.demo} close={close}>
          {vote}
        </Solution>
      ) : null,
    finish: () =>
      result && (
        <Finish
          {...{ result, choose, show, close }}
          offered={game.playables}
          news={banner}
          players={online?.room.players.value ?? []}
        >
          <ReplayLinks game={game} router={router} />
          {online && (vote ?? <p class={kit.footnote}>You move on once everyone has chosen the same.</p>)}
          {online && <DialogChat talk={online.talk} seat={online.room.seat ?? 0} />}
        </Finish>
      ),
    ending: () => (
      <Ending
        next={chamber ? chamberAfter(chamber, game.playables) : undefined}
        choose={choose}
        showChambers={() => show('chambers')}
        leave={leave}
        close={close}
      >
        {vote}
      </Ending>
    ),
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
