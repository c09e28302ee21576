import type { ReadonlySignal, Signal } from '@preact/signals';
import { isChamber, type Playable } from '@throughline/campaign';
import { parseWorkshopLevelId } from '@throughline/netcode';
import type { JSX } from 'preact';
import type { ConnectionError } from './connection-error.ts';
import type { Demo } from './local/demo.ts';
import type { Duo } from './local/duo.ts';
import type { Solo } from './local/solo.ts';
import type { OpeningLevel } from './online/join-room.ts';
import type { OnlineSeat } from './online/online-seat.ts';
import type { Source } from './source.ts';
import { activePack } from './workshop/active-pack.ts';
import { playPath } from './workshop/paths.ts';

/** What the page is showing, with the source of the scenes behind it. */
export type Screen =
  | { readonly kind: 'home'; readonly source: Demo }
  /** A `banner` is for a game that began from a replay, and a `bar` adds to the buttons of one that began from the editor. */
  | { readonly kind: 'solo'; readonly source: Solo; readonly banner?: JSX.Element; readonly bar?: JSX.Element }
  | { readonly kind: 'duo'; readonly source: Duo }
  | { readonly kind: 'room'; readonly source: OnlineSeat; readonly bar?: JSX.Element }
  /** Its source outlasts the screens that it shows in turn, as a room's editor does its play-tests. */
  | { readonly kind: 'nested'; readonly source: Source & { readonly screen: ReadonlySignal<Screen> } }
  /** A page whose code is loaded on demand. `view` is null until then. */
  | { readonly kind: 'page'; readonly source?: Source; readonly view: JSX.Element | null }
  | { readonly kind: 'joining'; readonly source?: undefined }
  | { readonly kind: 'error'; readonly source?: undefined; readonly connectionError: ConnectionError };

/** How one feature reaches another. The app implements it, and paths are the game's own, without any sub-path. */
export interface Router {
  /** A solution that is being watched. It is drawn in place of the screen's game, which stays as it is. */
  readonly demo: Signal<Demo | null>;
  /** The code in the address, or null if it is not a room's. */
  readonly roomCode: string | null;
  go(path: string): void;
  /** Goes there in place of the present address, so that Back skips it. */
  replace(path: string): void;
  /** Changes the address and leaves the screen as it is, so that a reload comes back to the same place. */
  setAddress(path: string, how?: 'replace' | 'push'): void;
  /** Shows whatever the address names, afresh. */
  open(): void;
  /** Tries again what last failed: the present address, or else getting a room. */
  retry(): void;
  /** Joins the room with this code or any for `QUICK_MATCH`, or with null creates one. */
  enterRoom(code: string | null): Promise<void>;
  /** Creates a room on a level. If it can't, the screen stays as it is. */
  host(level: OpeningLevel): Promise<ConnectionError | null>;
}

export function pathTo(playable: Playable, game: 'solo' | 'duo'): string {
  const published = parseWorkshopLevelId(playable.id);
  if (published) return playPath(published, activePack.peek(), game);
  return isChamber(playable) ? `/${game}?chamber=${playable.id}` : `/sandbox?level=${playable.id}`;
}
