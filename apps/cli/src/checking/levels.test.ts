import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { checkLevels } from './levels.ts';

function levelWith(way, rules) {
  const folder = mkdtempSync(join(tmpdir(), 'levels-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const level = {
    format: 1,
    rows: ['XXXXXXXXXX', 'X........X', 'X........X', 'X........X', 'XXXXXXXXXX'],
    elements: [
      { type: 'spawn', at: [2, 1.6] },
      { type: 'exit', at: [7.5, 2.5] },
    ],
    solution: { format: 1, rules, players: [{ steps: [{ time: 0, move: [way, 0] }] }] },
  };
  writeFileSync(join(folder, 'walk.json'), JSON.stringify(level));
  return join(folder, 'walk.json');
}

test('a solution that works passes, under whatever rules it was made', async () => {
  expect(await checkLevels([levelWith(1, 1)], false)).toEqual({
    output: expect.stringMatching(/valid +Untitled +solved in [\d.]+ s with 0 portals/),
    faults: [],
  });
});

test('a solution that fails is a fault, though the level is valid', async () => {
  const { output, faults } = await checkLevels([levelWith(-1, 1)], true);
  expect(JSON.parse(output)).toMatchObject([{ valid: true, solution: { solved: false } }]);
  expect(faults).toEqual([expect.stringMatching(/walk.json: The recorded solution does not solve .* rules version 1/)]);
});
