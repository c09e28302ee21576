import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { readLevel, writeLevel } from '@throughline/sim';
import { expect, test } from 'vitest';

// chambers.test.ts does the same for the chambers, whose files also hold their par.
const names = readdirSync(import.meta.dirname, { recursive: true }).filter(
  (name) => name.endsWith('.json') && !name.startsWith('chambers'),
);

test.each(names)('%s opens and saves unchanged (`npx vitest run files.test -u` tidies it)', async (name) => {
  const path = join(import.meta.dirname, name);
  await expect(writeLevel(readLevel(readFileSync(path, 'utf8')).file)).toMatchFileSnapshot(path);
});
