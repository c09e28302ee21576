import { signal } from '@preact/signals';
import { CHAMBERS, CO_OP_CHAMBERS, isChamber, type Playable, SANDBOXES, SHOWCASE } from '@throughline/campaign';
import { readRoomCode } from '@throughline/netcode';
import type { ComponentType } from 'preact';
import type { Controls } from './controls/controls.ts';
import { Demo } from './play/demo.ts';
import { Duo } from './play/duo.ts';
import type { OnlineSeat } from './play/online-seat.ts';
import { Solo } from './play/solo.ts';
import type { Trouble } from './play/trouble.ts';
import { chamberAsked } from './progress/chamber-link.ts';
import type { Stage } from './view/stage.ts';

/** What the page is showing, with the source of the scenes behind it. */
export type Screen =
  | { readonly kind: 'home'; readonly source: Demo }
  | { readonly kind: 'solo'; readonly source: Solo; readonly Bar?: ComponentType }
  | { readonly kind: 'editor'; readonly source?: undefined; readonly Page?: ComponentType<{ stage: Stage }> }
  | { readonly kind: 'duo'; readonly source: Duo }
  | { readonly kind: 'room'; readonly source: OnlineSeat }
  | { readonly kind: 'joining'; readonly source?: undefined }
  | { readonly kind: 'trouble'; readonly source?: undefined; readonly trouble: Trouble };

/** Lets a reload come back to the same level. */
const keepPlace = (playing: Playable): void =>
  history.replaceState(null, '', pathTo(playing, location.pathname.startsWith('/duo') ? 'duo' : 'solo'));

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

  constructor(private readonly controls: Controls) {
    addEventListener('popstate', () => this.open());
    this.open();
  }

  go(path: string): void {
    history.pushState(null, '', path);
    this.open();
  }

  /** Goes there in place of the present address, so that Back skips it. */
  replace(path: string): void {
    history.replaceState(null, '', path);
    this.open();
  }

  /** Creates a room on the text of a level file. If it can't, the screen stays as it is. */
  async host(levelText: string): Promise<Trouble | null> {
    const from = this.screen.value;
    const seat = await takeSeat(null, this.controls, levelText);
    if ('remedy' in seat) return seat;
    if (this.screen.value === from) {
      history.pushState(null, '', `/r/${seat.code}`);
      this.show({ kind: 'room', source: seat });
    } else {
      seat.close();
    }
    return null;
  }

  /** The code in the address, or null if it is not a room's. */
  get roomCode(): string | null {
    return location.pathname.startsWith('/r/') ? readRoomCode(location.pathname) : null;
  }

  /** Joins the room with this code, or with null creates one. */
  async enterRoom(code: string | null): Promise<void> {
    const joining = this.show({ kind: 'joining' });
    const seat = await takeSeat(code, this.controls);
    if (this.screen.value !== joining) {
      // The player has gone somewhere else in the meantime.
      if (!('remedy' in seat)) seat.close();
    } else if ('remedy' in seat) {
      this.show({ kind: 'trouble', trouble: seat });
    } else {
      history[code === null ? 'pushState' : 'replaceState'](null, '', `/r/${seat.code}`);
      this.show({ kind: 'room', source: seat });
    }
  }

  private open(): void {
    const { pathname, searchParams } = new URL(location.href);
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
    } else if (/^\/(editor|play)\/?$/.test(pathname)) {
      void this.openEditor();
    } else if (this.roomCode !== null) {
      void this.enterRoom(this.roomCode);
    } else {
      this.show({ kind: 'trouble', trouble: { text: 'There is no page at this address.', remedy: 'none' } });
    }
  }

  /** The editor's code also plays what it has made, and nobody else needs to load it. */
  private async openEditor(): Promise<void> {
    const waiting = this.show({ kind: 'editor' });
    const loaded = await import('./editor/screens.tsx').catch(() => null);
    if (this.screen.value !== waiting) return;
    this.show(loaded ? loaded.screenAtAddress(this, this.controls) : { kind: 'trouble', trouble: NOT_LOADED });
  }

  private show(screen: Screen): Screen {
    this.screen.value.source?.close();
    this.controls.share(screen.kind === 'duo');
    this.screen.value = screen;
    return screen;
  }
}
