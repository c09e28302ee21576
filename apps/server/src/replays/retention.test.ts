import { expect, test } from 'vitest';
import { evictions, listingOrder } from './retention.ts';
import { describe, sourceTag } from './tags.ts';

/** From `id rank address room`, newest first. Each takes 10 bytes. */
const replaysOf = (...rows) =>
  rows.map((row) => {
    const [id, rank, address, room = address] = row.split(' ');
    return { id, rank, address, room, bytes: 10, isRunning: id === 'running' };
  });

const itself = (replay) => replay;
const idsOf = (replays) => replays.map(({ id }) => id);

test('junk goes first, then the heaviest address and its heaviest room, and what is valued goes last', async () => {
  const replays = replaysOf(
    'running ordinary z',
    'junk junk a',
    'b3 ordinary b x',
    'b2 ordinary b x',
    'b1 ordinary b y',
    'a1 ordinary a',
    'solved valued b x',
  );
  const order = await Promise.all(
    [60, 50, 40, 30, 20, 12].map(async (cap) =>
      idsOf(await evictions(replays, itself, cap))
        .sort()
        .join(),
    ),
  );
  expect(order).toEqual([
    'junk',
    'b2,junk',
    'b1,b2,junk',
    'a1,b1,b2,junk',
    'a1,b1,b2,b3,junk',
    'a1,b1,b2,b3,junk,solved',
  ]);
  expect(await evictions(replays, itself, 70)).toEqual([]);
});

test('a disk full of solved matches still has room for a new one', async () => {
  const solved = Array.from({ length: 10 }, (_, age) => `s${age} valued a`);
  expect(idsOf(await evictions(replaysOf('new ordinary b', ...solved), itself, 100))).toEqual(['s9']);
});

test('in the list, one room or address gives way to older matches of others, and junk to everything', async () => {
  const many = (count, row) => Array.from({ length: count }, (_, index) => row(index));
  const replays = replaysOf(
    'junk junk a',
    ...many(60, (index) => `room${index} valued b`),
    ...many(60, (index) => `address${index} ordinary c ${index}`),
    'old ordinary d',
  );
  const order = idsOf(await listingOrder(replays, itself));
  expect([order.indexOf('old'), order.at(-1), order.length]).toEqual([10 + 25, 'junk', replays.length]);
});

test('a tag holds no address or code, an opened link outranks junk, and a replay with no tags is valued', () => {
  const source = sourceTag({ address: '192.0.2.1', room: 'BCDFGH' });
  expect(source).toMatch(/^from-[0-9a-f]{4}-[0-9a-f]{4}$/);
  const ranks = [[source], [source, 'junk'], [source, 'junk', 'valued'], []].map((tags) => describe('id', tags).rank);
  expect(ranks).toEqual(['ordinary', 'junk', 'valued', 'valued']);
});
