import TinyQueue from 'tinyqueue';
import type { Random } from '../random.ts';

/** Ticks that a move usually takes. A task's priority is its cost, times the ticks that it will then have had. */
export const MOVE_TICKS = 100;

/** The factor by which the seed can put a task earlier or later. */
const SHUFFLE = 1.25;

/** What the search has still to do. The lowest priority goes first. */
export class Agenda {
  private readonly tasks = new TinyQueue<{ priority: number; run(): void }>([], (a, b) => a.priority - b.priority);
  private readonly random: Random;

  constructor(random: Random) {
    this.random = random;
  }

  add(priority: number, run: () => void): void {
    this.tasks.push({ priority: priority * this.random.between(1 / SHUFFLE, SHUFFLE), run });
  }

  /** Returns whether there was a task to run. */
  runNext(): boolean {
    const task = this.tasks.pop();
    task?.run();
    return task !== undefined;
  }
}
