import type { Vec } from '@throughline/sim';

/** A robot whose recording goes on from the present, with the places that it had when it was recorded. */
export interface ShownEcho {
  readonly seat: number;
  /** The next few seconds, at even times. */
  readonly path: readonly Vec[];
  readonly end: Vec | undefined;
  /** Where it was at this moment, if it is now somewhere else. */
  readonly expectedAt: Vec | undefined;
}
