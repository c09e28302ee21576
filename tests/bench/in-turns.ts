// Times the present code and the release each in a thread of its own, in turns. In one thread they would share V8's
// layouts of objects, and each would slow the other: see `vecSchema`.

import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { importRelease } from './release.ts';

/** Runs one of the jobs in build-thread.ts for each build. Gives their results, the present one's first. */
export async function inTurns(job, given) {
  await importRelease();
  const start = (isRelease) =>
    new Worker('./tests/bench/dist/build-thread.js', { workerData: { job, isRelease, given } });
  const threads = [false, true].map(start);
  const turns = [];
  while (!turns[0]?.done) {
    for (const [index, thread] of threads.entries()) {
      thread.postMessage('next');
      [turns[index]] = await once(thread, 'message');
    }
  }
  await Promise.all(threads.map((thread) => thread.terminate()));
  return turns.map(({ value }) => value);
}
