// Par comes from playing a whole solution, which would freeze the page. A worker does it, and loads only when asked.

import { type Signal, signal } from '@preact/signals';
import type { Chamber, Par } from '@throughline/campaign';

const pars = new Map<string, Signal<Par | undefined>>();

/** The ids that the worker has yet to be given. The last goes first, since it is the likeliest to be still on show. */
const waiting: string[] = [];

let worker: Worker | undefined;
let isBusy = false;

/** Undefined until it has been worked out. A component that has asked is then drawn again. */
export function parFor({ id }: Chamber): Par | undefined {
  if (!pars.has(id)) {
    pars.set(id, signal());
    waiting.push(id);
    if (!isBusy) askNext();
  }
  return pars.get(id)?.value;
}

function askNext(): void {
  const id = waiting.pop();
  isBusy = id !== undefined;
  worker ??= startWorker();
  if (isBusy) worker.postMessage(id);
}

function startWorker(): Worker {
  const started = new Worker(new URL('./par-worker.ts', import.meta.url), { type: 'module' });
  started.addEventListener('message', ({ data: [id, par] }: MessageEvent<[string, Par]>) => {
    (pars.get(id) as Signal<Par | undefined>).value = par;
    askNext();
  });
  return started;
}
