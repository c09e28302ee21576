import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { measureGrowth } from './growth.ts';
import { measureProofs } from './proofs.ts';

export async function benchWorkshop() {
  const folder = mkdtempSync(join(tmpdir(), 'throughline-'));
  try {
    const proofs = await measureProofs(join(folder, 'server'));
    return { ...(await measureGrowth(folder)), ...proofs };
  } finally {
    rmSync(folder, { recursive: true });
  }
}
