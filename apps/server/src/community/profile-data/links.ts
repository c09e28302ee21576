// Links that bring a profile to another device. A link holds a random token, and never the secret. What it carries is
// encrypted with that token, so neither the database nor a copy of it gives a secret away.

import { createCipheriv, createDecipheriv, hkdfSync, randomBytes } from 'node:crypto';
import { ApiError, TRANSFER_LIMITS } from '@throughline/netcode/community';
import { sql } from 'kysely';
import type { Db } from '../../database/tables.ts';
import { sha256 } from '../ids.ts';
import { lockProfile } from '../profiles.ts';
import { spendQuota } from '../quotas.ts';

/** The first byte of what is stored. After it come the tag, and the ciphertext of the secret, a space and the contents. */
const FORMAT = 1;

const [CIPHER, KEY_BYTES, IV_BYTES, TAG_BYTES, TOKEN_BYTES] = ['aes-256-gcm', 32, 12, 16, 16] as const;

interface Carried {
  readonly secret: string;
  readonly contents: string;
}

/** Each token encrypts once, so the nonce can come from it too. */
function keyAndIv(token: string): [Buffer, Buffer] {
  const bytes = Buffer.from(hkdfSync('sha256', token, '', 'throughline profile link', KEY_BYTES + IV_BYTES));
  return [bytes.subarray(0, KEY_BYTES), bytes.subarray(KEY_BYTES)];
}

function seal(token: string, { secret, contents }: Carried): Buffer {
  const cipher = createCipheriv(CIPHER, ...keyAndIv(token));
  const text = [cipher.update(`${secret} ${contents}`, 'utf8'), cipher.final()];
  return Buffer.concat([Buffer.of(FORMAT), cipher.getAuthTag(), ...text]);
}

function unseal(token: string, sealed: Uint8Array): Carried {
  if (sealed[0] !== FORMAT)
    throw new ApiError(409, 'This link was made by another version of the game; make a new one.');
  const cipher = createDecipheriv(CIPHER, ...keyAndIv(token)).setAuthTag(sealed.subarray(1, 1 + TAG_BYTES));
  const text = Buffer.concat([cipher.update(sealed.subarray(1 + TAG_BYTES)), cipher.final()]).toString();
  return { secret: text.slice(0, text.indexOf(' ')), contents: text.slice(text.indexOf(' ') + 1) };
}

/** Returns the token. The profile's earlier link stops working. */
export async function createLink(db: Db, profileId: string, address: string, carried: Carried): Promise<string> {
  const { minutes, linksPerProfile, bytesPerAddress, bytesPerServer } = TRANSFER_LIMITS;
  const token = randomBytes(TOKEN_BYTES).toString('hex');
  const sealed = seal(token, carried);
  await deleteExpiredLinks(db);
  await db.transaction().execute(async (trx) => {
    await lockProfile(trx, profileId);
    await trx.deleteFrom('profileLinks').where('profileId', '=', profileId).execute();
    const { stored } = await trx
      .selectFrom('profileLinks')
      .select(sql<number>`coalesce(sum(length(sealed)), 0)`.as('stored'))
      .executeTakeFirstOrThrow();
    if (stored + sealed.length > bytesPerServer)
      throw new ApiError(507, `This server has too many links waiting; try again in ${minutes} minutes.`);
    const rule = `You may make ${linksPerProfile} links in a day`;
    await spendQuota(trx, { key: ['links', profileId], perDay: linksPerProfile, rule });
    const bytesRule = `Your network may put ${bytesPerAddress / 1e6} MB into links in a day`;
    await spendQuota(trx, { key: ['link bytes', address], perDay: bytesPerAddress, rule: bytesRule }, sealed.length);
    await trx
      .insertInto('profileLinks')
      .values({ profileId, tokenHash: sha256(token), expiresAt: Date.now() + 60_000 * minutes, sealed })
      .execute();
  });
  return token;
}

export async function openLink(db: Db, token: string): Promise<Carried> {
  const link = await db
    .selectFrom('profileLinks')
    .select('sealed')
    .where('tokenHash', '=', sha256(token))
    .where('expiresAt', '>', Date.now())
    .executeTakeFirst();
  if (link) return unseal(token, link.sealed);
  throw new ApiError(404, 'This link has been used, or has expired. Make a new one on your other device.');
}

export async function endLink(db: Db, token: string): Promise<void> {
  await db.deleteFrom('profileLinks').where('tokenHash', '=', sha256(token)).execute();
}

export async function deleteExpiredLinks(db: Db): Promise<void> {
  await db.deleteFrom('profileLinks').where('expiresAt', '<=', Date.now()).execute();
}
