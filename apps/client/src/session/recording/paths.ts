import { MAX_SEATS, TICK_RATE } from '@throughline/sim';

export const EXTENSION = '.tlreplay';

/** The id prefixes of a replay recorded in this browser, and of this browser's best run of a chamber. */
export const [LOCAL, BEST] = ['local-', 'best-'];

/** The id prefix of a file that was opened. */
export const OPENED = 'file-';

/** An empty id is the file that was opened last. */
export const isOpened = (id: string): boolean => id === '' || id.startsWith(OPENED);

/** Whether a replay is in this browser, and not on the server. */
export const isOwn = (id: string): boolean => isOpened(id) || id.startsWith(LOCAL) || id.startsWith(BEST);

/** The options in a replay link's query. */
export interface ReplayLinkOptions {
  readonly tick?: number | undefined;
  /** Whom to follow, or take over. */
  readonly seat?: number | undefined;
  readonly play?: 'over' | 'race' | undefined;
}

export function replayPath(id: string, { tick, seat, play }: ReplayLinkOptions = {}): string {
  // Hundredths of a second are fine enough to name one tick.
  const t = tick === undefined ? undefined : String(Number((tick / TICK_RATE).toFixed(2)));
  const query = String(
    new URLSearchParams({ ...(t && { t }), ...(seat && { player: String(seat + 1) }), ...(play && { play }) }),
  );
  return `/replay${id && `/${encodeURIComponent(id)}`}${query && `?${query}`}`;
}

/** Parses a replay link's query. Invalid options are left out. */
export function parseReplayQuery(query: URLSearchParams): ReplayLinkOptions {
  const [seconds, play] = [Number(query.get('t') || Number.NaN), query.get('play')];
  const seat = Number(query.get('player')) - 1;
  return {
    tick: seconds >= 0 ? Math.round(seconds * TICK_RATE) : undefined,
    seat: Number.isInteger(seat) && seat >= 0 && seat < MAX_SEATS ? seat : undefined,
    play: play === 'over' || play === 'race' ? play : undefined,
  };
}
