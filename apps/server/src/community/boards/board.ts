// What names a board.

import { chamberNamed, playersOf } from '@throughline/campaign';
import { parseWorkshopLevelId, workshopLevelId } from '@throughline/netcode';
import { ApiError } from '@throughline/netcode/community';
import type { Db } from '../../database/tables.ts';
import type { Profile } from '../profiles.ts';
import { findLevel } from '../workshop/levels.ts';

/** The runs of one size of team, on a chamber or on one version of a workshop level. */
export interface Board {
  /** The level's id in a room: a chamber's own, or `workshop:ID:VERSION`. */
  readonly level: string;
  readonly players: number;
}

/** How the tables name a board. */
export const keyOf = ({ level, players }: Board): string => `${level} ${players}`;

export const levelOfKey = (key: string): string => key.slice(0, key.lastIndexOf(' '));

/** Whether a room's level has boards. An upload never has, whatever it looks like, because its id is the room's to give. */
export const hasBoards = (level: string): boolean =>
  chamberNamed(level) !== undefined || parseWorkshopLevelId(level) !== null;

/** The name of a level, by its id in a room. */
export async function nameOfLevel(db: Db, level: string): Promise<string> {
  const id = parseWorkshopLevelId(level)?.id;
  if (id === undefined) return chamberNamed(level)?.level.file.name ?? level;
  return (await db.selectFrom('levels').select('name').where('id', '=', id).executeTakeFirst())?.name ?? id;
}

interface Asked {
  readonly id: string;
  readonly version?: number | undefined;
  readonly players?: number | undefined;
}

/** Fills in what a caller left out. Throws an `ApiError` unless there is such a level, and the viewer may see it. */
export async function findBoard(
  db: Db,
  asked: Asked,
  viewer?: Profile,
): Promise<Board & { readonly version: number | null; readonly madeFor: number }> {
  const chamber = chamberNamed(asked.id);
  if (chamber) {
    const madeFor = playersOf(chamber);
    return { level: chamber.id, players: asked.players ?? madeFor, version: null, madeFor };
  }
  const row = await findLevel(db, asked.id, viewer);
  const version = asked.version ?? row.version;
  if (version > row.version) throw new ApiError(404, `This level has no version ${version}.`);
  const { players: madeFor } = await db
    .selectFrom('levelVersions')
    .select('players')
    .where((eb) => eb.and({ levelId: row.id, version }))
    .executeTakeFirstOrThrow();
  return { level: workshopLevelId(row.id, version), players: asked.players ?? madeFor, version, madeFor };
}
