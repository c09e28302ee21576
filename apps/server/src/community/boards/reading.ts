// Reading boards.

import type { Score } from '@throughline/campaign';
import { BOARD_LIMITS, type BoardOrder, type BoardRun, type Standing } from '@throughline/netcode/community';
import { renamed } from '@throughline/replay';
import { MAX_SEATS } from '@throughline/sim';
import { sql } from 'kysely';
import type { Db } from '../../database/tables.ts';
import { publicName } from '../profiles.ts';
import { type Board, keyOf } from './board.ts';
import { measureOf, rankOf, scoreBy, spreadOf, teamsOn } from './counts.ts';

const COLUMNS = ['runs.seq', 'runs.id', 'runs.ticks', 'runs.portals', 'runs.playedAt'] as const;

interface RunRow extends Score {
  readonly seq: number;
  readonly id: string;
  readonly playedAt: number;
}

type Ranked = RunRow & { readonly rank: number | null };

export interface Page {
  readonly runs: BoardRun[];
  readonly next: string | null;
}

const scoreColumn = (by: BoardOrder) => (by === 'time' ? 'ticks' : 'portalScore');

/** A cursor is the sort key and the `seq` of the last row before the page. */
const parseCursor = (cursor: string): [number, number] => cursor.split('.').map(Number) as [number, number];

/** Each team's best run, from the best. Of two with the same score, the first to be posted comes first. */
export async function readBoard(
  db: Db,
  board: Board,
  by: BoardOrder,
  viewerId?: string,
  cursor?: string,
): Promise<Page> {
  const [key, [after, afterSeq]] = [keyOf(board), cursor ? parseCursor(cursor) : [-1, 0]];
  const found = await db
    .selectFrom('bests')
    .innerJoin('runs', 'runs.seq', 'bests.runSeq')
    .select([...COLUMNS, 'score'])
    .where('bests.board', '=', key)
    .where('measure', '=', measureOf(by))
    .where(sql<boolean>`(score, run_seq) > (${Math.min(after, 2 ** 30)}, ${afterSeq})`)
    .orderBy('score')
    .orderBy('runSeq')
    .limit(BOARD_LIMITS.pageLength + 1)
    .execute();
  const rows = found.slice(0, BOARD_LIMITS.pageLength);
  // A tie may have begun on the page before, so places can be counted only from the first new score.
  const fresh = rows.findIndex(({ score }) => score !== after);
  const freshRank = cursor && rows[fresh] ? await rankOf(db, key, by, rows[fresh].score) : 1;
  const tiedRank = fresh === 0 || rows.length === 0 ? 0 : await rankOf(db, key, by, after);
  const ranked = rows.map((row) => ({
    ...row,
    rank: row.score === after ? tiedRank : freshRank + rows.findIndex(({ score }) => score === row.score) - fresh,
  }));
  const last = found.length > rows.length ? rows.at(-1) : undefined;
  return { runs: await describeRuns(db, ranked, viewerId), next: last ? `${last.score}.${last.seq}` : null };
}

const archiveOf = (db: Db, board: Board) =>
  db.selectFrom('runs').where((eb) => eb.and({ board: keyOf(board), isArchived: 1, isStruck: 0 }));

/** The runs that no longer hold, from the newest. */
export async function readArchive(db: Db, board: Board, viewerId?: string, cursor?: string): Promise<Page> {
  const [before, beforeSeq] = cursor ? parseCursor(cursor) : [Number.MAX_SAFE_INTEGER, 0];
  const found = await archiveOf(db, board)
    .select(COLUMNS)
    .where(sql<boolean>`(played_at, seq) < (${before}, ${beforeSeq})`)
    .orderBy('playedAt', 'desc')
    .orderBy('seq', 'desc')
    .limit(BOARD_LIMITS.pageLength + 1)
    .execute();
  const rows = found.slice(0, BOARD_LIMITS.pageLength).map((row) => ({ ...row, rank: null }));
  const last = found.length > rows.length ? rows.at(-1) : undefined;
  return { runs: await describeRuns(db, rows, viewerId), next: last ? `${last.playedAt}.${last.seq}` : null };
}

export async function hasArchive(db: Db, board: Board): Promise<boolean> {
  return (await archiveOf(db, board).select('seq').orderBy('playedAt').limit(1).executeTakeFirst()) !== undefined;
}

/** How many teams of each size have a run on a level, from solo up. */
export const teamsBySize = (db: Db, level: string): Promise<number[]> =>
  teamsOn(
    db,
    Array.from({ length: MAX_SEATS }, (_, seat) => keyOf({ level, players: seat + 1 })),
  );

/** The best run that a profile is in, with any team. */
export async function ownBest(db: Db, board: Board, by: BoardOrder, profileId: string): Promise<BoardRun | null> {
  const row = await db
    .selectFrom('runPlayers')
    .innerJoin('runs', 'runs.seq', 'runSeq')
    .select(COLUMNS)
    .where((eb) => eb.and({ profileId, 'runPlayers.board': keyOf(board), isStruck: 0, isArchived: 0 }))
    .orderBy(scoreColumn(by))
    .orderBy('seq')
    .limit(1)
    .executeTakeFirst();
  if (!row) return null;
  const rank = await rankOf(db, keyOf(board), by, scoreBy(by, row));
  return (await describeRuns(db, [{ ...row, rank }], profileId))[0] ?? null;
}

/** Where a result would stand. If `runId` is of a run on the board, it is where that run's team stands, by its best. */
export async function standingOf(
  db: Db,
  board: Board,
  result: Score,
  runId?: string,
): Promise<{ teams: number } & Record<BoardOrder, Standing>> {
  const key = keyOf(board);
  const bests = runId === undefined ? [] : await bestsOfTeam(db, key, runId);
  const by = async (order: BoardOrder): Promise<Standing> => {
    const best = bests.find(({ measure }) => measure === measureOf(order));
    const [score, { ticks, portals }] = [scoreBy(order, best ?? result), best ?? result];
    const [rank, spread] = [
      await rankOf(db, key, order, score),
      await spreadOf(db, key, order, best ? undefined : score),
    ];
    return { rank, value: order === 'time' ? ticks : portals, spread };
  };
  const [teams = 0] = await teamsOn(db, [key]);
  return { teams: teams + (bests.length > 0 ? 0 : 1), time: await by('time'), portals: await by('portals') };
}

function bestsOfTeam(db: Db, board: string, runId: string): Promise<(Score & { measure: number })[]> {
  return db
    .selectFrom('bests')
    .innerJoin('runs', 'runs.seq', 'bests.runSeq')
    .select(['measure', 'ticks', 'portals'])
    .where('bests.board', '=', board)
    .where('bests.team', '=', db.selectFrom('runs as posted').select('posted.team').where('posted.id', '=', runId))
    .execute();
}

/**
 * A board of only the runs that were played and posted from one time up to another, in milliseconds since 1970, with
 * each team's best of those. It reads every run in that window.
 */
export async function readWindow(
  db: Db,
  board: Board,
  by: BoardOrder,
  { from, to, limit = 100 }: { from: number; to: number; limit?: number },
  viewerId?: string,
): Promise<BoardRun[]> {
  const score = scoreColumn(by);
  const inWindow = db
    .selectFrom('runs')
    .select([...COLUMNS, 'portalScore'])
    .select(sql<number>`row_number() over (partition by team order by ${sql.ref(score)}, seq)`.as('place'))
    .where((eb) => eb.and({ board: keyOf(board), isArchived: 0, isStruck: 0 }))
    .where('playedAt', '>=', from)
    .where('playedAt', '<', to)
    .where('postedAt', '<', to);
  const rows = await db
    .selectFrom(inWindow.as('played'))
    .selectAll()
    .where('place', '=', 1)
    .orderBy(score)
    .orderBy('seq')
    .limit(limit)
    .execute();
  const ranked = rows.map((row) => ({ ...row, rank: 1 + rows.findIndex((other) => other[score] === row[score]) }));
  return describeRuns(db, ranked, viewerId);
}

/** A run's replay, with its players' names as they are now. Undefined if there is none, or its level is not public. */
export async function replayOfRun(db: Db, id: string): Promise<Uint8Array | undefined> {
  const run = await db
    .selectFrom('runs')
    .leftJoin('levels', 'levels.id', 'runs.levelId')
    .select(['runs.seq', 'replay', 'isHidden', 'isUnpublished'])
    .where('runs.id', '=', id)
    .executeTakeFirst();
  if (!run || run.isHidden || run.isUnpublished) return undefined;
  const players = await playersOf(db, [run.seq]);
  return Buffer.concat(renamed(run.replay, new Map(players.map(({ seat, name }) => [seat, name]))));
}

function playersOf(
  db: Db,
  seqs: readonly number[],
): Promise<{ runSeq: number; seat: number; id: string; name: string }[]> {
  return db
    .selectFrom('runPlayers')
    .innerJoin('profiles', 'profiles.id', 'profileId')
    .select(['runSeq', 'seat', 'profiles.id', publicName().as('name')])
    .where('runSeq', 'in', seqs)
    .orderBy('runSeq')
    .orderBy('seat')
    .execute();
}

export async function describeRuns(db: Db, rows: readonly Ranked[], viewerId: string | undefined): Promise<BoardRun[]> {
  const players =
    rows.length === 0
      ? []
      : await playersOf(
          db,
          rows.map(({ seq }) => seq),
        );
  return rows.map(({ seq, id, rank, ticks, portals, playedAt }) => {
    // Someone who steered two robots is named once.
    const team = new Map(players.filter(({ runSeq }) => runSeq === seq).map((player) => [player.id, player.name]));
    const date = new Date(playedAt).toISOString();
    return { rank, names: [...team.values()], ticks, portals, replay: id, date, isOwn: team.has(viewerId ?? '') };
  });
}
