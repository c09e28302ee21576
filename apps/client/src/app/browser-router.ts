import { signal } from '@preact/signals';
import { pageAt, readRoomCode } from '@throughline/netcode';
import type { Controls } from '../engine/input/controls.ts';
import type { Stage } from '../engine/render/view/stage.ts';
import { currentPath } from '../lib/base-path.ts';
import type { ConnectionError } from '../session/connection-error.ts';
import type { Demo } from '../session/local/demo.ts';
import { QUICK_MATCH } from '../session/online/credentials.ts';
import type { OpeningLevel } from '../session/online/join-room.ts';
import type { OnlineSeat } from '../session/online/online-seat.ts';
import type { Router, Screen } from '../session/router.ts';
import { setAddress } from './history.ts';
import { notFound, ROUTES } from './routes.ts';
import { reloadIfCodeIsGone } from './updates.ts';

/** A browser remembers a script that failed to load until the page is reloaded. */
const NOT_LOADED: ConnectionError = {
  text: 'The server did not answer, or has a newer game; check that it is running, and reload.',
  remedy: 'reload',
};

/** The network's code is a sixth of the game, and only a room needs it. */
async function takeSeat(
  code: string | null,
  controls: Controls,
  level?: OpeningLevel,
): Promise<OnlineSeat | ConnectionError> {
  const loaded = await import('../session/online/take-seat.ts').catch(() => null);
  return loaded ? loaded.takeSeat(code, controls, level) : NOT_LOADED;
}

/** Keeps the screen and the address bar in step. */
export class BrowserRouter implements Router {
  readonly screen = signal<Screen>({ kind: 'joining' });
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

  readonly setAddress = setAddress;

  go(path: string): void {
    setAddress(path, 'push');
    this.open();
  }

  /** For a move that the player may not have meant to cost them their seat. */
  askThenGo(path: string): void {
    if (this.seat) this.askToLeave(() => this.go(path));
    else this.go(path);
  }

  retry(): void {
    if (this.roomCode === null) void this.enterRoom(this.asked === QUICK_MATCH ? QUICK_MATCH : null);
    else this.open();
  }

  replace(path: string): void {
    setAddress(path);
    this.open();
  }

  async host(level: OpeningLevel): Promise<ConnectionError | null> {
    const from = this.screen.value;
    const seat = await takeSeat(null, this.controls, level);
    if ('remedy' in seat) return seat;
    if (this.screen.value === from) {
      setAddress(`/r/${seat.room.code}`, 'push');
      this.show({ kind: 'room', source: seat });
    } else {
      seat.close();
    }
    return null;
  }

  get roomCode(): string | null {
    return /^\/(r\/|editor\/.)/.test(currentPath()) ? readRoomCode(currentPath()) : null;
  }

  async enterRoom(code: string | null): Promise<void> {
    this.asked = code;
    const joining = this.show({ kind: 'joining' });
    const seat = await takeSeat(code, this.controls);
    if (this.screen.value !== joining) {
      // The player has gone somewhere else in the meantime.
      if (!('remedy' in seat)) seat.close();
    } else if ('remedy' in seat && seat.isOtherPurpose) {
      setAddress(`/editor/${code}`, this.roomCode === null ? 'push' : 'replace');
      this.open();
    } else if ('remedy' in seat) {
      this.show({ kind: 'error', connectionError: seat });
    } else {
      setAddress(`/r/${seat.room.code}`, code === seat.room.code ? 'replace' : 'push');
      this.show({ kind: 'room', source: seat });
    }
  }

  open(): void {
    const [{ roomCode }, query] = [this, new URLSearchParams(location.search)];
    // Any path under /r/ counts as a room, so that a damaged link gets an error about its code.
    const page = currentPath().startsWith('/r/') ? 'room' : pageAt(currentPath());
    if (page === undefined || page === 'lab') this.show(notFound('There is no page at this address.'));
    else if (page === 'room' && !query.has('watch')) void this.enterRoom(roomCode);
    else void this.showOnceLoaded(ROUTES[page]({ router: this, controls: this.controls, stage: this.stage, query }));
  }

  private get seat(): OnlineSeat | null {
    const screen = this.screen.value;
    return screen.kind === 'room' && screen.source.room.connectionError.value === null ? screen.source : null;
  }

  /** A page can't cancel Back. So from a room it is undone, and done again if the player agrees to leave. */
  private followHistory(): void {
    const { seat } = this;
    if (seat === null || this.isLeaveAgreed) {
      this.open();
      return;
    }
    setAddress(`/r/${seat.room.code}`, 'push');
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

  private async showOnceLoaded(loading: Screen | Promise<Screen>): Promise<void> {
    if (!(loading instanceof Promise)) return void this.show(loading);
    const waiting = this.show({ kind: 'page', view: null });
    const screen = await loading.catch(async (): Promise<Screen> => {
      const isReloading = await reloadIfCodeIsGone(() => this.screen.value === waiting);
      return isReloading ? waiting : { kind: 'error', connectionError: NOT_LOADED };
    });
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
