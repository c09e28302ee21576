import { mkdir, readdir, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Authority } from '@throughline/netcode';
import { RULES_VERSION } from '@throughline/sim';

const REPORT_FORMAT = 1;

/** A fault that players can repeat must not fill the disk: a report holds its level, which may be a megabyte. */
export const MAX_REPORTS = 50;

/** Saves all that `step` needs to make a room's fault happen again. Returns the file's path. */
export async function writeFaultReport(dataDir: string, code: string, game: Authority, fault: Error): Promise<string> {
  const { level, state, lastInputs: frame } = game;
  const report = { format: REPORT_FORMAT, rules: RULES_VERSION, fault: fault.stack, level: level.file, state, frame };
  const folder = join(dataDir, 'faults');
  const path = join(folder, `${Date.now()}-${code}.json`);
  await mkdir(folder, { recursive: true });
  await writeFile(path, JSON.stringify(report));
  const reports = (await readdir(folder)).filter((name) => /^\d+-\w+\.json$/.test(name)).sort();
  for (const name of reports.slice(0, -MAX_REPORTS)) await rm(join(folder, name), { force: true });
  return path;
}
