import { expect, test } from 'vitest';
import { logged, until } from '../support/bot.ts';
import { matchmake } from '../support/hosting.ts';
import { scratchFolder, serveRestartable } from '../support/throughline.ts';
import { expectRestartsSurvived } from './restarts.ts';

test('30 rooms survive restarts and crashes', () =>
  expectRestartsSurvived(30, ['SIGTERM', 'SIGKILL', 'SIGKILL', 'SIGTERM', 'SIGKILL', 'SIGKILL']));

test('1,000 rooms are restored, though the limit on rooms is now lower', async () => {
  const flags = ['--port', '0', '--data-dir', scratchFolder(), '--max-creations', '1000000'];
  const first = await serveRestartable([...flags, '--empty-room-seconds', '3600']);
  const codes = new Set();
  while (codes.size < 1000) codes.add(await until(async () => (await matchmake(first.url, 'create/game')).roomId));
  first.child.kill();
  expect(await first.ended).toMatchObject({ code: 0 });
  const second = await first.startAgain('--max-rooms', '10');
  expect(await matchmake(second.url, `joinById/${[...codes].at(-1)}`)).toMatchObject({ status: 200 });
  await until(() => logged(second, 'Room restored').length === codes.size);
});
