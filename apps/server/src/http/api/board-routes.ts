import { BOARD_API } from '@throughline/netcode/community';
import { findBoard } from '../../community/boards/board.ts';
import {
  hasArchive,
  ownBest,
  readArchive,
  readBoard,
  replayOfRun,
  standingOf,
  teamsBySize,
} from '../../community/boards/reading.ts';
import { RUN_PREFIX } from '../../community/boards/runs.ts';
import type { Database } from '../../database/database.ts';
import type { Api } from './api.ts';

/** No route adds a run: only a room does. */
export function serveBoards(api: Api, database: Database): void {
  api.serve(BOARD_API.read, async ({ db, profile, input }) => {
    const [board, { by, cursor }] = [await findBoard(db, input, profile), input];
    const page = await (by === 'archive'
      ? readArchive(db, board, profile?.id, cursor)
      : readBoard(db, board, by, profile?.id, cursor));
    const own = profile && by !== 'archive' ? await ownBest(db, board, by, profile.id) : null;
    return {
      ...board,
      ...page,
      own,
      teams: await teamsBySize(db, board.level),
      hasArchive: await hasArchive(db, board),
    };
  });
  api.serve(BOARD_API.standing, async ({ db, profile, input }) =>
    standingOf(db, await findBoard(db, input, profile), input, input.run),
  );
  api.router.get('/api/replays/:id', async ({ params: { id } }, response, next) => {
    if (!new RegExp(`^${RUN_PREFIX}[0-9a-f]+$`).test(id)) return next();
    try {
      const replay = await database.use((db) => replayOfRun(db, id));
      if (replay === undefined) return next();
      response.set('cache-control', 'no-cache').attachment(`throughline-${id}.tlreplay`).type('bin').send(replay);
    } catch (error) {
      api.refuse(response, error);
    }
  });
}
