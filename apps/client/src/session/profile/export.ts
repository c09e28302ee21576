// An export is a backup file with more fields: the profile's secret, and every record that the server has of it.

import { SECRET_PATTERN } from '@throughline/netcode';
import { PROFILE_DATA_API } from '@throughline/netcode/community';
import * as z from 'zod';
import { baseUrl } from '../../lib/base-path.ts';
import { writeBackup } from '../backup/backup.ts';
import { callApi } from '../community/api.ts';
import { profileSecret } from '../community/secret.ts';
import { type Carried, gather, readCarried } from './carried.ts';

/** A browser can't hold a string much longer than this. */
const MAX_BYTES = 500_000_000;

const ownerSchema = z.object({ server: z.string(), secret: z.string().regex(SECRET_PATTERN).nullable() });

/** A profile on its way in, from a link or an export. */
export interface Arrival {
  readonly carried: Carried;
  /** Null if it is only progress and levels. */
  readonly secret: string | null;
  /** The address of the server that an export was made on, if that is not this one. */
  readonly otherServer?: string | undefined;
}

/** The file, in pieces. `name` is undefined if the server has no profile for this browser. */
export async function writeExport(name: string | undefined): Promise<Blob[]> {
  const owner = { server: baseUrl(), secret: name === undefined ? null : profileSecret() };
  const head = JSON.stringify({ ...JSON.parse(writeBackup()), ...gather(name), ...owner });
  const pieces = [new Blob([`${head.slice(0, -1)},"records":[`])];
  let [cursor, hasMore] = [undefined as string | undefined, name !== undefined];
  for (let separator = '\n'; hasMore; separator = ',\n') {
    const { records, next } = await callApi(PROFILE_DATA_API.export, { cursor });
    if (records.length > 0) pieces.push(new Blob([separator, records.map((one) => JSON.stringify(one)).join(',\n')]));
    [cursor, hasMore] = [next ?? undefined, next !== null];
  }
  return [...pieces, new Blob(['\n]}\n'])];
}

/** The message of what it throws is for the player. */
export async function readExport(file: Blob): Promise<Arrival> {
  if (file.size > MAX_BYTES) throw new Error(`This file is larger than the limit of ${MAX_BYTES / 1e6} MB.`);
  const [carried, json] = readCarried(await file.text());
  const { data } = ownerSchema.safeParse(json);
  if (!data) throw new Error('This is damaged, or is not a Throughline profile.');
  return { carried, secret: data.secret, otherServer: data.server === baseUrl() ? undefined : data.server };
}
