import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { ownShareOf, PATIENCE_MS } from './adoption-order.ts';

/** Free rooms, with a clock that only the test moves. */
function freeRooms(count) {
  const folder = mkdtempSync(join(tmpdir(), 'throughline-'));
  const clock = vi.spyOn(performance, 'now').mockReturnValue(0);
  onTestFinished(() => {
    clock.mockRestore();
    rmSync(folder, { recursive: true });
  });
  const paths = Array.from({ length: count }, (_, at) => join(folder, String(at)));
  for (const path of paths) mkdirSync(path);
  return { paths, clock };
}

test('a stopped process’s rooms go to those that have fewest', async () => {
  const { paths } = freeRooms(20);
  const [rooms, taken] = [[14, 4, 0], new Set()];
  const adoptAll = async (_, own) => {
    for await (const path of ownShareOf(paths, async () => rooms[own] === Math.min(...rooms))) {
      if (!taken.has(path)) rooms[own]++;
      taken.add(path);
      rmSync(path, { recursive: true, force: true });
    }
  };
  await Promise.all(rooms.map(adoptAll));
  expect(rooms).toEqual([14, 12, 12]);
});

test('if the process with fewest rooms takes none, another waits once and then takes them all', async () => {
  const { paths, clock } = freeRooms(5);
  const hasFewestRooms = vi.fn(async () => {
    clock.mockReturnValue(performance.now() + PATIENCE_MS / 2);
    return false;
  });
  const taken = [];
  for await (const path of ownShareOf(paths, hasFewestRooms)) taken.push(path);
  expect([taken, performance.now()]).toEqual([paths, PATIENCE_MS]);
});
