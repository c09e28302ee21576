import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Authority } from '@throughline/netcode';
import { RULES_VERSION } from '@throughline/sim';

const REPORT_FORMAT = 1;

/** Saves all that `step` needs to make a room's fault happen again. Returns the file's path. */
export async function writeFaultReport(dataDir: string, code: string, game: Authority, fault: Error): Promise<string> {
  const { level, state, frame } = game;
  const report = { format: REPORT_FORMAT, rules: RULES_VERSION, fault: fault.stack, level: level.file, state, frame };
  const folder = join(dataDir, 'faults');
  const path = join(folder, `${Date.now()}-${code}.json`);
  await mkdir(folder, { recursive: true });
  await writeFile(path, JSON.stringify(report));
  return path;
}
