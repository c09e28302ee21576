import type { TargetSet } from './targets.ts';

/** Ticks by which a state must be ahead in a race to be worth searching from again. */
const HEAD_START = 15;

/** What one state has to offer beyond its situation. */
export interface Prospects {
  /** For each robot, the targets at which it has a portal, or could have. */
  readonly targets: readonly TargetSet[];
  /** Ticks since the timer that is running began, or 0. */
  readonly age: number;
}

/** Remembers the best that has been had under each key, so that nothing is done twice with the same prospects. */
export class Coverage {
  private readonly best = new Map<string, Prospects>();

  /** Returns the targets that are new, or all of them for a state that is ahead in its race, or null if it adds nothing. */
  add(key: string, offered: Prospects): readonly TargetSet[] | null {
    const known = this.best.get(key);
    if (known === undefined || offered.age < known.age - HEAD_START) {
      this.best.set(key, offered);
      return offered.targets;
    }
    const added = offered.targets.map((set, index) => set & ~(known.targets[index] as TargetSet));
    if (added.every((set) => set === 0n)) return null;
    this.best.set(key, {
      targets: added.map((set, index) => set | (known.targets[index] as TargetSet)),
      age: known.age,
    });
    return added;
  }
}
