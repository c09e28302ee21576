// How long the event loop is held up while a full folder of replays is listed and pruned.

import assert from 'node:assert';
import { linkSync, mkdirSync, mkdtempSync, rmSync, utimesSync, writeFileSync } from 'node:fs';
import { readdir } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { monitorEventLoopDelay } from 'node:perf_hooks';
import { setTimeout as sleep } from 'node:timers/promises';
import { diskUseOf, ENTRY_BYTES } from '../../../apps/server/src/replays/folder.ts';
import { newReplayId, ReplayStore } from '../../../apps/server/src/replays/replay-store.ts';
import { sourceTag } from '../../../apps/server/src/replays/tags.ts';
import { median } from '../measure.ts';

const REPLAYS = 100_000;

/** Names that share one file, which is far quicker to make than a file each. Some file systems allow few more. */
const LINKS = 1000;

/**
 * Every replay is public, so each has a file, a list entry and a tag. They come from 10,000 rooms at 1,000 addresses.
 * Gives the path of one list entry.
 */
function fill(folder) {
  for (const part of ['listed', 'tags-1']) mkdirSync(join(folder, part));
  let first;
  for (let index = 0; index < REPLAYS; index++) {
    const id = newReplayId();
    const tag = sourceTag({ address: `${index % 1000}`, room: `${index % 10_000}` });
    const paths = [`${id}.tlreplay`, `listed/${id}.json`, `tags-1/${id}.${tag}`].map((name) => join(folder, name));
    if (index % LINKS === 0) {
      const entry = { id, name: 'Hall', chamber: null, players: [], ticks: 1, date: '', solved: false, complete: true };
      for (const [part, path] of paths.entries()) writeFileSync(path, part === 1 ? JSON.stringify(entry) : '');
      // Long ago, so that it doesn't count as running.
      utimesSync(paths[0], 1, 1);
      first = paths;
    } else {
      for (const [part, path] of paths.entries()) linkSync(first[part], path);
    }
  }
  return first[1];
}

/** The longest wait of a timer that asks to run every millisecond, in milliseconds. */
async function longestStall(work) {
  const delays = monitorEventLoopDelay({ resolution: 1 });
  delays.enable();
  // It takes two turns of the timer to begin, and one to see the last stall.
  await sleep(5);
  await work();
  await sleep(5);
  delays.disable();
  return delays.max / 1e6;
}

export async function measureListing() {
  const folder = mkdtempSync(join(tmpdir(), 'throughline-'));
  try {
    const listEntry = fill(folder);
    const [plain, ours] = [[], []];
    for (let round = 0; round < 3; round++) {
      plain.push(await longestStall(async () => (await readdir(join(folder, 'listed'))).sort()));
      ours.push(await longestStall(async () => assert((await new ReplayStore(folder, 1, null).list()).length === 50)));
    }
    let deleted = 0;
    const log = { info: (fields) => ({ deleted } = fields), error: ({ err }) => console.error(err) };
    // Just under what the folder holds, so that pruning has to choose among them all.
    const diskUse = REPLAYS * ((await diskUseOf(listEntry)).bytes + 2 * ENTRY_BYTES);
    const pruneStallMs = await longestStall(() => new ReplayStore(folder, 0.99 * diskUse, log).prune());
    assert(deleted > 0 && deleted < REPLAYS / 10, `pruning deleted ${deleted}`);
    return { listStallMs: median(ours), listStallRatio: median(ours) / median(plain), pruneStallMs };
  } finally {
    rmSync(folder, { recursive: true });
  }
}
