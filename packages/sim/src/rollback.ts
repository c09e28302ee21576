import type { Command } from './commands.ts';
import { formatHash, hashState } from './hash.ts';
import type { Level } from './model/level.ts';
import type { State } from './model/state.ts';
import type { Input } from './player/input.ts';
import { step } from './step.ts';

/** Ticks that each rollback goes back: about the round trip of a poor connection. */
const DEPTH = 8;

interface Played {
  readonly saved: string;
  readonly inputs: readonly (Input | null)[];
  readonly commands: readonly Command[] | undefined;
  readonly hash: number;
}

/** Two runs of one tick gave different states, so something that matters lives outside the state. */
export class RollbackError extends Error {}

/**
 * Wraps a step so that after every tick it goes back a few, to a state that has been saved and loaded, and plays them
 * again. That is what a predicting client does, so whatever would break one throws a `RollbackError` here.
 */
export function withRollback(stepper: typeof step = step): typeof step {
  const recent: Played[] = [];
  return (level: Level, previous: State, inputs, commands): State => {
    const next = stepper(level, previous, inputs, commands);
    if (recent.push({ saved: JSON.stringify(previous), inputs, commands, hash: hashState(next) }) > DEPTH)
      recent.shift();

    let again: State = JSON.parse((recent[0] as Played).saved);
    for (const played of recent) {
      again = stepper(level, again, played.inputs, played.commands);
      if (hashState(again) === played.hash) continue;
      const [first, second] = [played.hash, hashState(again)].map(formatHash);
      throw new RollbackError(`Tick ${again.tick} gave the hash ${first}, and ${second} after a rollback.`);
    }
    return next;
  };
}
