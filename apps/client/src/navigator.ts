import { signal } from '@preact/signals';
import { CHAMBERS, CO_OP_CHAMBERS, isChamber, type Playable, SANDBOXES, SHOWCASE } from '@throughline/campaign';
import { readRoomCode } from '@throughline/netcode';
import type { JSX } from 'preact';
import { currentPath, hrefOf } from './base.ts';
import type { Controls } from './controls/controls.ts';
import { Demo } from './play/demo.ts';
import { Duo } from './play/duo.ts';
import type { OnlineSeat } from './play/online-seat.ts';
import { QUICK_MATCH } from './play/pass.ts';
import { Solo } from './play/solo.ts';
import type { Source } from './play/source.ts';
import type { Trouble } from './play/trouble.ts';
import { chamberAsked } from './progress/chamber-link.ts';
import type { Stage } from './view/stage.ts';

/** What the page is showing, with the source of the scenes behind it. */
export type Screen =
  | { readonly kind: 'home'; readonly source: Demo }
  /** A `banner` is for a game that began from a replay, and a `bar` adds to the buttons of one that began from the editor. */
  | { readonly kind: 'solo'; readonly source: Solo; readonly banner?: JSX.Element; readonly bar?: JSX.Element }
  | { readonly kind: 'duo'; readonly source: Duo }
  | { readonly kind: 'room'; readonly source: OnlineSeat }
  /** One whose code is loaded when it is asked for. It has no view until then. */
  | { readonly kind: 'page'; readonly source?: Source; readonly view: JSX.Element | null }
  | { readonly kind: 'joining'; readonly source?: undefined }
  | { readonly kind: 'trouble'; readonly source?: undefined; readonly trouble: Trouble };

/** Lets a reload come back to the same level. */
export const keepPlace = (playing: Playable): void =>
  history.replaceState(null, '', hrefOf(pathTo(playing, currentPath().startsWith('/duo') ? 'duo' : 'solo')));

export const pathTo = (playable: Playable, game: 'solo' | 'duo'): string =>
  isChamber(playable) ? `/${game}?chamber=${playable.id}` : `/sandbox?level=${playable.id}`;

const NO_SUCH_SANDBOX: Trouble = { text: 'There is no sandbox of that name.', remedy: 'none' };

const NO_SUCH_CHAMBER: Trouble = { text: 'There is no chamber of that name.', remedy: 'none' };

/** A browser remembers a script that failed to load until the page is reloaded. */
const NOT_LOADED: Trouble = { text: 'The server did not answer; check that it is still running.', remedy: 'reload' };

/** The network's code is a sixth of the game, and only a room needs it. */
async function takeSeat(code: string | null, controls: Controls, levelText?: string): Promise<OnlineSeat | Trouble> {
  const loaded = await import('./play/online-seat.ts').catch(() => null);
  return loaded ? loaded.OnlineSeat.take(code, controls, levelText) : NOT_LOADED;
}

/** Keeps the screen and the address bar in step. */
export class Navigator {
  readonly screen = signal<Screen>({ kind: 'joining' });
  /** A solution that is being watched. It is drawn in place of the screen's game, which stays as it is. */
  readonly demo = signal<Demo | null>(null);

  /** Set while the player is being asked whether to give up their seat. It takes their answer. */
  readonly leaving = signal<((isLeaving: boolean) => void) | null>(null);

  /** Whether the player has agreed to the step through history that is under way. */
  private isLeaveAgreed = false;
  /** How the player last asked for a room. */
  private asked: string | null = null;

  constructor(
    private readonly controls: Controls,
    private readonly stage: Stage,
  ) {
    addEventListener('popstate', () => this.followHistory());
    this.open();
  }

  go(path: string): void {
    history.pushState(null, '', hrefOf(path));
    this.open();
  }

  /** For a move that the player may not have meant to cost them their seat. */
  askThenGo(path: string): void {
    if (this.seat) this.askToLeave(() => this.go(path));
    else this.go(path);
  }

  /** Tries the present address again. */
  retry(): void {
    if (this.roomCode === null) void this.enterRoom(this.asked === QUICK_MATCH ? QUICK_MATCH : null);
    else this.open();
  }

  /** Goes there in place of the present address, so that Back skips it. */
  replace(path: string): void {
    history.replaceState(null, '', hrefOf(path));
    this.open();
  }

  /** Creates a room on the text of a level file. If it can't, the screen stays as it is. */
  async host(levelText: string): Promise<Trouble | null> {
    const from = this.screen.value;
    const seat = await takeSeat(null, this.controls, levelText);
    if ('remedy' in seat) return seat;
    if (this.screen.value === from) {
      history.pushState(null, '', hrefOf(`/r/${seat.code}`));
      this.show({ kind: 'room', source: seat });
    } else {
      seat.close();
    }
    return null;
  }

  /** The code in the address, or null if it is not a room's. */
  get roomCode(): string | null {
    return currentPath().startsWith('/r/') ? readRoomCode(currentPath()) : null;
  }

  /** Joins the room with this code or any for `QUICK_MATCH`, or with null creates one. */
  async enterRoom(code: string | null): Promise<void> {
    this.asked = code;
    const joining = this.show({ kind: 'joining' });
    const seat = await takeSeat(code, this.controls);
    if (this.screen.value !== joining) {
      // The player has gone somewhere else in the meantime.
      if (!('remedy' in seat)) seat.close();
    } else if ('remedy' in seat) {
      this.show({ kind: 'trouble', trouble: seat });
    } else {
      history[code === seat.code ? 'replaceState' : 'pushState'](null, '', hrefOf(`/r/${seat.code}`));
      this.show({ kind: 'room', source: seat });
    }
  }

  /** Shows whatever the address names, afresh. */
  open(): void {
    const [pathname, searchParams] = [currentPath(), new URLSearchParams(location.search)];
    const [, kind] = /^\/(solo|duo)\/?$/.exec(pathname) ?? [];
    if (pathname === '/') {
      this.show({ kind: 'home', source: new Demo(SHOWCASE) });
    } else if (kind !== undefined) {
      const chamber = chamberAsked(searchParams.get('chamber'), kind === 'solo' ? CHAMBERS : CO_OP_CHAMBERS);
      if (chamber === undefined) this.show({ kind: 'trouble', trouble: NO_SUCH_CHAMBER });
      else if (kind === 'solo') this.show({ kind, source: new Solo(chamber, this.controls, keepPlace) });
      else this.show({ kind: 'duo', source: new Duo(chamber, this.controls, keepPlace) });
    } else if (/^\/sandbox\/?$/.test(pathname)) {
      const sandbox = SANDBOXES.find(({ id }) => id === (searchParams.get('level') || id));
      if (sandbox) this.show({ kind: 'solo', source: new Solo(sandbox, this.controls, keepPlace) });
      else this.show({ kind: 'trouble', trouble: NO_SUCH_SANDBOX });
    } else if (/^\/replay(s|\/[\w-]+)?\/?$/.test(pathname)) {
      void this.openPage(async () => (await import('./replays/ui/pages.tsx')).replayScreen(this, this.controls));
    } else if (/^\/rooms\/?$/.test(pathname)) {
      void this.openPage(async () => (await import('./rooms/room-list.tsx')).roomListScreen(this));
    } else if (this.roomCode !== null && searchParams.has('watch')) {
      void this.openPage(async () => (await import('./watch/pages.tsx')).watchScreen(this, this.controls));
    } else if (/^\/(editor|play)\/?$/.test(pathname)) {
      void this.openPage(async () =>
        (await import('./editor/pages.tsx')).editorScreen(this, this.controls, this.stage),
      );
    } else if (this.roomCode !== null) {
      void this.enterRoom(this.roomCode);
    } else {
      this.show({ kind: 'trouble', trouble: { text: 'There is no page at this address.', remedy: 'none' } });
    }
  }

  private get seat(): OnlineSeat | null {
    const screen = this.screen.value;
    return screen.kind === 'room' && screen.source.trouble.value === null ? screen.source : null;
  }

  /** Back can't be refused, so from a room it is undone, and done again if the player agrees. */
  private followHistory(): void {
    const { seat } = this;
    if (seat === null || this.isLeaveAgreed) {
      this.open();
      return;
    }
    history.pushState(null, '', hrefOf(`/r/${seat.code}`));
    this.askToLeave(() => {
      this.isLeaveAgreed = true;
      history.back();
    });
  }

  private askToLeave(leave: () => void): void {
    this.controls.release();
    const answer = (isLeaving: boolean): void => {
      if (this.leaving.value !== answer) return;
      this.leaving.value = null;
      if (isLeaving) leave();
    };
    this.leaving.value = answer;
  }

  private async openPage(load: () => Promise<Screen>): Promise<void> {
    const waiting = this.show({ kind: 'page', view: null });
    const screen = await load().catch((): Screen => ({ kind: 'trouble', trouble: NOT_LOADED }));
    if (this.screen.value === waiting) this.show(screen);
    else screen.source?.close();
  }

  private show(screen: Screen): Screen {
    this.screen.value.source?.close();
    this.leaving.value = null;
    this.isLeaveAgreed = false;
    this.controls.share(screen.kind === 'duo');
    this.screen.value = screen;
    return screen;
  }
}
