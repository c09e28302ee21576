import { expect, test } from 'vitest';
import { seatBot, until } from '../support/bot.ts';
import { sharedServer } from '../support/throughline.ts';

test('a replay is sent as it is stored, while text is still compressed', async () => {
  const url = sharedServer();
  const { room } = await seatBot(url);
  const id = await until(() => room.state.replayId);
  // The library leaves anything smaller alone.
  const LEAST_BYTES = 1024;
  const { headers } = await until(async () => {
    const response = await fetch(`${url}/api/replays/${id}`);
    return response.ok && (await response.arrayBuffer()).byteLength > LEAST_BYTES && response;
  });
  expect(headers.get('content-encoding')).toBeNull();
  expect((await fetch(`${url}/level.schema.json`)).headers.get('content-encoding')).not.toBeNull();
});
