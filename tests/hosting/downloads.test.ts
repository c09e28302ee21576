import { CHAMBERS } from '@throughline/campaign';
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

test('the scripts that every page loads name the chambers, but hold none of them', async () => {
  const url = sharedServer();
  const textAt = async (path) => (await fetch(new URL(path, url))).text();
  const scripts = (await textAt('/solo')).match(/[^"]*assets\/[^"]*\.js/g);
  const code = (await Promise.all(scripts.map(textAt))).join();
  expect(CHAMBERS.filter(({ id }) => !code.includes(id))).toEqual([]);
  expect(CHAMBERS.filter(({ story }) => code.includes(story)).map(({ id }) => id)).toEqual([]);
});
