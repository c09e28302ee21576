import type { Playable } from '@throughline/campaign';
import type { LimitSettings } from './limits.ts';

/** What the host chooses. Each is a flag of `throughline serve`, which has checked it. */
export interface ServerSettings extends LimitSettings {
  /** 0 takes any free port. */
  readonly port: number;
  readonly host: string;
  readonly dataDir: string;
  /** How long a seat is held for a player whose connection has dropped. */
  readonly rejoinSeconds: number;
  /** How long an empty room keeps its code and its chamber, so that a reload doesn't kill the link. */
  readonly emptyRoomSeconds: number;
  /** The most that replays may take on disk. 0 records nothing. */
  readonly replayMb: number;
  /** The levels in the server's folder, from `readHostedLevel`. */
  readonly levels: readonly Playable[];
  /** Empty, or a path with no slash at the end. */
  readonly basePath: string;
  /** Addresses, subnets and proxy-addr's names for ranges. */
  readonly trustProxy: readonly string[] | null;
  readonly metrics: boolean;
  /** Whether there are profiles, a workshop and boards. Without them no database is opened. */
  readonly community: boolean;
  /** A `postgres://` URL. Without one, the database is a file in the data folder. */
  readonly database: string | null;
  /** The most that published levels and their proofs may take. */
  readonly workshopMb: number;
  /** The most that the replays of posted runs may take. */
  readonly boardsMb: number;
  readonly redis: string | null;
  /** Where browsers reach this very process in a cluster: a URL without its scheme. */
  readonly publicAddress: string | null;
}
