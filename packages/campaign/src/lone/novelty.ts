// How much attention a state deserves. A cost of 1 is for something never seen before, and the search gives a state
// effort in inverse proportion to its cost.

import type { Situation } from './situation.ts';

/** Counts how often each key has been met. */
export class Tally {
  private readonly counts = new Map<string, number>();

  /** Returns the count, with this time included. */
  add(key: string): number {
    const count = this.of(key) + 1;
    this.counts.set(key, count);
    return count;
  }

  of(key: string): number {
    return this.counts.get(key) ?? 0;
  }
}

/** A state that differs from an earlier one only in detail costs this many times as much, and more for each after. */
const DETAIL_COST = 4;

/** There are many more flights and perches than floors, and a thing that is on the move is seldom worth more than waiting for. */
const [OFF_FLOOR_COST, UNSETTLED_COST] = [2.5, 3];

/**
 * States are compared in several respects, from the broad to the narrow. One costs what it does in the respect in which
 * it is rarest, so moving a cube about a room soon counts for little, while a new room or a new switch comes first.
 * Switches that stay on take up to half off.
 */
export class Novelty {
  private readonly tally = new Tally();
  private readonly costs = new Map<string, number>();

  /** Call it once for each new situation. `isFirst` tells whether it is the first on its floor, or with its switches. */
  costOf(situation: Situation): { cost: number; isFirst: boolean } {
    const { places, place, switches, loads, beams, things, setting, progress, isOnFloor, isUnsettled } = situation;
    const key = `${place}|${setting}`;
    const known = this.costs.get(key);
    if (known !== undefined) return { cost: known * DETAIL_COST * this.tally.add(key), isFirst: false };
    const crowd = 1 + things.length / 2;
    const respects: (readonly [key: string, cost: number])[] = [
      ...places.flatMap((one) => [
        [`place ${one}`, 1] as const,
        [`loads ${loads} ${one}`, 1.5] as const,
        [`one ${switches} ${loads} ${one}`, 2] as const,
      ]),
      [`switches ${switches}`, 1],
      [`both ${switches} ${loads} ${place}`, 3],
      [`beams ${beams}`, 3],
      [`beams ${beams} ${place}`, 6],
      ...things.flatMap((thing) => [
        [`thing ${thing}`, crowd] as const,
        [`thing ${thing} ${switches} ${loads} ${place}`, 3 * crowd] as const,
      ]),
    ];
    const rarest = Math.min(...respects.map(([respect, least]) => least * this.tally.add(respect)));
    const cost =
      rarest * (isOnFloor ? 1 : OFF_FLOOR_COST) * (isUnsettled ? UNSETTLED_COST : 1) * (0.5 + 0.5 / (1 + progress));
    this.costs.set(key, cost);
    return { cost, isFirst: rarest === 1 && isOnFloor };
  }
}
