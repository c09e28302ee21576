import { mkdtemp, readdir, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { FIRST_CO_OP_CHAMBER } from '@throughline/campaign';
import { Authority } from '@throughline/netcode';
import { expect, onTestFinished, test, vi } from 'vitest';
import { MAX_REPORTS, writeFaultReport } from './fault-report.ts';

test('only the newest reports are kept, and the host’s own files are left alone', async () => {
  const dataDir = await mkdtemp(join(tmpdir(), 'throughline-'));
  onTestFinished(() => rm(dataDir, { recursive: true }));
  const [game, written] = [new Authority(FIRST_CO_OP_CHAMBER.level), []];
  onTestFinished(() => void vi.useRealTimers());
  for (let count = 0; count < MAX_REPORTS + 3; count++) {
    vi.setSystemTime(2e12 + count);
    written.push(basename(await writeFaultReport(dataDir, 'BCDFGH', game, new Error('again'))));
    if (count === 0) await writeFile(join(dataDir, 'faults', '0-notes.txt'), '');
  }
  expect((await readdir(join(dataDir, 'faults'))).sort()).toEqual(['0-notes.txt', ...written.slice(3)]);
});
