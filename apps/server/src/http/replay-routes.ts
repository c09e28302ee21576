import { Router } from 'express';
import { fileNameOf, type ReplayStore } from '../replays/replay-store.ts';

const NO_SUCH_REPLAY = 'There is no such replay; it may have been deleted to make room for newer ones.';

export function replayRoutes(replayStore: ReplayStore): Router {
  return Router()
    .get('/', async (_request, response) => response.json({ replays: await replayStore.list() }))
    .get('/:id', async ({ params, method, headers: { range } }, response, next) => {
      const refuse = (): void => void response.status(404).type('text').send(NO_SUCH_REPLAY);
      const name = fileNameOf(params.id);
      if (name === null) return refuse();
      // A spectator asks for a range every second, and has the latest ticks already.
      if (method === 'GET' && range === undefined) await replayStore.flushers.get(params.id)?.();
      // A running match's file grows, and a private one's is not for a shared cache.
      const headers = { 'cache-control': 'private, no-cache' };
      response.download(name, `throughline-${name}`, { root: replayStore.folder, headers }, (error) => {
        if (error) (error as { status?: number }).status === 404 ? refuse() : next(error);
        else if (method === 'GET') void replayStore.noteOpened(params.id);
      });
    });
}
