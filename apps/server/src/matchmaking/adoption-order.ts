import { setTimeout as sleep } from 'node:timers/promises';
import { changedAt } from '../saved/room-files.ts';

/** Milliseconds for which a room is left to a process that has fewer: time for it to look three times. */
export const PATIENCE_MS = 1500;

/** Milliseconds between a waiting process's looks. */
const POLL_MS = 10;

/**
 * Yields the free rooms that this process should adopt, and passes over those that others take first. Every process of a
 * cluster goes through the same rooms, and only one with the fewest of its own goes ahead, so they even out. If a
 * room is left lying, that process is stuck or can't read it, and the rest are yielded at once.
 */
export async function* ownShareOf(
  paths: readonly string[],
  hasFewestRooms: () => Promise<boolean>,
): AsyncGenerator<string> {
  let isPatient = true;
  for (const path of paths) {
    for (const end = performance.now() + PATIENCE_MS; (await changedAt(path)) !== null; await sleep(POLL_MS)) {
      isPatient &&= performance.now() < end;
      if (isPatient && !(await hasFewestRooms())) continue;
      yield path;
      break;
    }
  }
}
