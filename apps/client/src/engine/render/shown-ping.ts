import type { Ping } from '@throughline/netcode';

/** Milliseconds for which a ping shows: time to find it, and to take aim. */
export const PING_MS = 5000;

export interface ShownPing extends Omit<Ping, 'type'> {
  readonly seat: number;
  /** On the page's clock, in milliseconds. */
  readonly heardAt: number;
}
