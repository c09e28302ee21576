import type { Wall } from '../level/wall.ts';
import type { ElementStatus } from './element.ts';

type Statuses = readonly ElementStatus[];

/** Each list has one entry for each of the level's elements. */
export interface Wiring {
  /** Whether it is a switch that is on. */
  readonly signals: readonly boolean[];
  /** Whether any of its inputs is on. */
  readonly powered: readonly boolean[];
  /** Whether it is powered, or has no inputs to wait for. */
  readonly running: readonly boolean[];
}

export interface Solids {
  readonly barriers: readonly Wall[];
  readonly bridges: readonly Wall[];
}

/**
 * What was last worked out from one game's statuses. Most ticks change none and keep the same list, and the cache can't
 * alter a result. A `WeakMap` of all lists would do, but with a platform moving it adds a third to what the garbage collector copies.
 */
export interface StatusCache {
  solids: (Solids & { readonly statuses: Statuses }) | null;
  wiring: { readonly statuses: Statuses; readonly wiring: Wiring } | null;
}
