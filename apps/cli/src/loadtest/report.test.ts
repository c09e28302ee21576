import { expect, test } from 'vitest';
import { Limits } from '../../../server/src/infra/limits.ts';
import { findingsOf } from './report.ts';

const GOOD = {
  ...{ opened: 10, refused: 0, lost: 0, solved: 5, lateInputPercent: 0, slowestTicksPerSecond: 60, rejoins: 0 },
  ...{ refusals: {}, losses: {}, generatorOverloaded: false, interrupted: false },
};

test.each([
  [{}, /^The server ran 10 rooms at full speed. To find its limit/],
  [{ slowestTicksPerSecond: 56 }, /^The server could not keep 10 rooms/],
  [{ slowestTicksPerSecond: 40, generatorOverloaded: true }, /^The load test itself could not keep up[^\n]*$/],
  [{ lateInputPercent: 3 }, /inputs came late/],
  [{ lost: 1, losses: { 'a seat was not held': 1 } }, /^Lost 1 room: a seat was not held.\nThe server ran 9 rooms/],
])('%o is explained', (change, words) => {
  expect(findingsOf({ ...GOOD, ...change }).join('\n')).toMatch(words);
});

test.each([
  ['--max-creations', (limits) => limits.spendCreation('', '').then(() => limits.spendCreation('', ''))],
  ['--max-requests', (limits) => limits.spendRequest('').then(() => limits.spendRequest(''))],
  ['--max-connections', async (limits) => limits.checkConnections('')],
  ['--max-rooms', (limits) => Promise.reject(limits.noRoomLeft())],
])('the server’s own refusal leads to %s', async (flag, refuse) => {
  const limits = new Limits({ maxCreations: 1, maxRequests: 1, maxConnections: 0 }, { warn() {} });
  const { message } = await refuse(limits).catch((error) => error);
  expect(findingsOf({ ...GOOD, refused: 2, refusals: { [message]: 2 } })[0]).toContain(flag);
});
