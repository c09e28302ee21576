// Par comes from playing a whole solution, which would freeze the page. A worker does it, and loads only when asked.

import { type Signal, signal } from '@preact/signals';
import type { Chamber, Par } from '@throughline/campaign';

const pars = new Map<string, Signal<Par | undefined>>();

let worker: Worker | undefined;

/** Undefined until it has been worked out. A component that has asked is then drawn again. */
export function parFor({ id }: Chamber): Par | undefined {
  if (!pars.has(id)) {
    pars.set(id, signal());
    worker ??= startWorker();
    worker.postMessage(id);
  }
  return pars.get(id)?.value;
}

function startWorker(): Worker {
  const started = new Worker(new URL('./par-worker.ts', import.meta.url), { type: 'module' });
  started.addEventListener('message', ({ data: [id, par] }: MessageEvent<[string, Par]>) => {
    (pars.get(id) as Signal<Par | undefined>).value = par;
  });
  return started;
}
