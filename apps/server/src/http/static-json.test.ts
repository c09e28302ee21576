import { once } from 'node:events';
import zlib from 'node:zlib';
import compression from 'compression';
import express from 'express';
import { expect, onTestFinished, test, vi } from 'vitest';
import { staticJsonRoute } from './static-json.ts';

/** Large enough for the middleware to compress. */
const VALUE = { text: 'é'.repeat(5000) };

async function serve() {
  const server = express().use(compression()).get('/', staticJsonRoute(VALUE)).listen(0, '127.0.0.1');
  onTestFinished(() => server.close().closeAllConnections());
  await once(server, 'listening');
  return (headers) => fetch(`http://127.0.0.1:${server.address().port}`, { headers });
}

test.each([
  ['gzip, deflate, br', 'br', 'brotliCompress'],
  ['gzip, br;q=0', 'gzip', 'gzip'],
  ['deflate', 'deflate', 'deflate'],
])('callers who accept %j share one compression', async (accepted, encoding, compressor) => {
  const [get, compress] = [await serve(), vi.spyOn(zlib, compressor)];
  onTestFinished(() => compress.mockRestore());
  for (const response of await Promise.all([1, 2, 3].map(() => get({ 'accept-encoding': accepted })))) {
    expect([response.headers.get('content-encoding'), await response.json()]).toEqual([encoding, VALUE]);
  }
  expect(compress).toHaveBeenCalledOnce();
});

test('a caller can have it uncompressed, and is told when their copy is still good', async () => {
  const get = await serve();
  const response = await get({ 'accept-encoding': 'identity' });
  expect([response.headers.get('content-encoding'), await response.json()]).toEqual([null, VALUE]);
  expect((await get({ 'if-none-match': response.headers.get('etag'), 'cache-control': 'max-age=0' })).status).toBe(304);
});
