// Writing a level's rows. Whoever calls these has checked the level, and has a transaction open.

import { tidyLine } from '@throughline/netcode';
import { WORKSHOP_LIMITS } from '@throughline/netcode/community';
import { type LevelFile, RULES_VERSION } from '@throughline/sim';
import type { Selectable } from 'kysely';
import type { Db, LevelsTable, ProfilesTable } from '../../database/tables.ts';
import { sha256 } from '../ids.ts';
import { mechanicsOf } from './mechanics.ts';
import { termsOf } from './terms.ts';

/** A checked level, as it is stored. */
export interface NewVersion {
  readonly listing: Pick<LevelsTable, 'name' | 'description' | 'players' | 'mechanics'>;
  readonly file: string;
  readonly digest: string;
  readonly fingerprint: string;
  readonly bytes: number;
  readonly proof: { readonly replay: Uint8Array; readonly ticks: number; readonly portals: number } | null;
}

type Author = Pick<Selectable<ProfilesTable>, 'id' | 'name' | 'isNameHidden'>;

const searchableName = ({ name, isNameHidden }: Author): string => (isNameHidden ? '' : name);

export function newVersion(
  level: LevelFile,
  fingerprint: string,
  players: number,
  proof: NewVersion['proof'],
): NewVersion {
  const file = JSON.stringify(level);
  const listing = {
    name: tidyLine(level.name, WORKSHOP_LIMITS.nameLength) || 'Untitled',
    description: tidyLine(level.goal ?? '', WORKSHOP_LIMITS.descriptionLength),
    players,
    mechanics: mechanicsOf(level).join(' '),
  };
  const bytes = Buffer.byteLength(file) + (proof?.replay.length ?? 0);
  return { listing, file, digest: sha256(`${players} ${file}`), fingerprint, bytes, proof };
}

/** Makes the level, if `version` is 1, and otherwise makes this its newest version. */
export async function addVersion(
  trx: Db,
  { id, version, ...given }: Pick<LevelsTable, 'id' | 'version'> & Partial<Pick<LevelsTable, 'basedOnId' | 'credit'>>,
  author: Author,
  { listing, proof, ...stored }: NewVersion,
): Promise<void> {
  const now = Date.now();
  const newest = { ...listing, version, terms: termsOf(listing, searchableName(author)), updatedAt: now };
  if (version > 1) await trx.updateTable('levels').set(newest).where('id', '=', id).execute();
  else
    await trx
      .insertInto('levels')
      .values({ ...newest, ...given, id, ownerId: author.id, createdAt: now })
      .execute();
  await trx
    .insertInto('levelVersions')
    .values({
      ...stored,
      levelId: id,
      version,
      players: listing.players,
      rulesVersion: RULES_VERSION,
      proof: proof?.replay ?? null,
      proofTicks: proof?.ticks ?? null,
      proofPortals: proof?.portals ?? null,
      createdAt: now,
    })
    .execute();
}

/** Call it when an author's name has changed, or been hidden or shown, so that searches follow. */
export async function reindexLevelsOf(trx: Db, author: Author): Promise<void> {
  const levels = await trx
    .selectFrom('levels')
    .select(['id', 'name', 'description', 'players', 'mechanics', 'terms'])
    .where('ownerId', '=', author.id)
    .execute();
  for (const level of levels) {
    const terms = termsOf(level, searchableName(author));
    if (terms !== level.terms) await trx.updateTable('levels').set({ terms }).where('id', '=', level.id).execute();
  }
}
