import { SHOWCASE } from '@throughline/campaign';
import { expect, test } from 'vitest';
import { checkChambers } from './campaign.ts';

test('a faulty chamber is named in a sentence, and still has its row', () => {
  const idle = { ...SHOWCASE, solution: [[], []] };
  const { output, faults } = checkChambers([idle], { seed: 1, ticks: 0 }, false);
  expect(output).toMatch(/^showcase +Special delivery +2 +\d+ +no +no$/m);
  expect(faults).toEqual([expect.stringMatching(/^showcase is not solved: .*\.$/)]);
});
