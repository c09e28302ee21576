// What it measures is tested with the restarts, in tests/hosting.

import { once } from 'node:events';
import { createServer } from 'node:http';
import { SERVER_HEADER } from '@throughline/netcode';
import { expect, onTestFinished, test } from 'vitest';
import { refusal, sharedServer } from '../support/throughline.ts';

const refusalOf = (url, rooms = '1') => refusal(['loadtest', url, '--rooms', rooms, '--seconds', '1']);

test('a test that can’t start says why', async () => {
  const older = createServer((_, response) => response.setHeader(SERVER_HEADER, '0.0.0').end()).listen(0, '127.0.0.1');
  onTestFinished(() => void older.close());
  await once(older, 'listening');
  const url = `http://127.0.0.1:${older.address().port}`;
  expect(await refusalOf('127.0.0.1:2567')).toMatch(/^The URL must look like http:/);
  expect(await refusalOf(url, '0')).toMatch(/^--rooms must be a whole number from 1/);
  expect(await refusalOf(`${sharedServer()}/nowhere`)).toMatch(/^The game is not served at .*sub-path/);
  expect(await refusalOf(url)).toMatch(/^The server plays version 0\.0\.0/);
  await once(older.close(), 'close');
  expect(await refusalOf(url)).toMatch(/^Cannot reach .*ECONNREFUSED/);
});
