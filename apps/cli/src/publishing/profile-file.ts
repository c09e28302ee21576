// The command's profiles. Each server has its own secret, so that no host learns one that works on another's server.

import { createHmac, randomBytes } from 'node:crypto';
import { link, mkdir, readFile, rm, writeFile } from 'node:fs/promises';
import { homedir } from 'node:os';
import { dirname, join } from 'node:path';
import * as z from 'zod';
import { systemCause, UserError } from '../user-error.ts';

const fileSchema = z.object({ format: z.literal(1), key: z.hex().length(64) });

const defaultPath = (): string =>
  join(process.env.XDG_CONFIG_HOME || join(homedir(), '.config'), 'throughline', 'profile.json');

/** The secret for a server, derived from the key in a file. The file is made if there is none, and never rewritten. */
export async function secretFor(server: string, path = defaultPath()): Promise<string> {
  const text = await readFile(path, 'utf8')
    .catch((error: NodeJS.ErrnoException) => (error.code === 'ENOENT' ? create(path) : Promise.reject(error)))
    .catch((error: Error) => {
      throw new UserError([
        `${path}: cannot keep your profile there (${systemCause(error) ?? error.message}); name another file with --profile.`,
      ]);
    });
  return createHmac('sha256', keyIn(text, path)).update(server).digest('hex').slice(0, 32);
}

/** A link appears whole or not at all, so two commands that start together end up with one key. */
async function create(path: string): Promise<string> {
  const draft = `${path}.${process.pid}`;
  await mkdir(dirname(path), { recursive: true, mode: 0o700 });
  await writeFile(draft, `${JSON.stringify({ format: 1, key: randomBytes(32).toString('hex') })}\n`, { mode: 0o600 });
  await link(draft, path)
    .catch((error: NodeJS.ErrnoException) => (error.code === 'EEXIST' ? undefined : Promise.reject(error)))
    .finally(() => rm(draft));
  return readFile(path, 'utf8');
}

function keyIn(text: string, path: string): string {
  try {
    return fileSchema.parse(JSON.parse(text)).key;
  } catch {
    throw new UserError([
      `${path}: is not a profile file that this version can read; update Throughline, or name another file with --profile.`,
    ]);
  }
}
