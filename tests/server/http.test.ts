import { connect } from 'node:net';
import { text } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { seatBot } from '../support/bot.ts';
import { matchmake } from '../support/hosting.ts';
import { serve, sharedServer } from '../support/throughline.ts';

/** `fetch` would refuse to send these. */
async function statusOf(url, line, headers, body = '') {
  const socket = connect(Number(new URL(url).port), '127.0.0.1');
  const all = { host: 'localhost', connection: 'close', 'content-length': body.length, ...headers };
  socket.write([`${line} HTTP/1.1`, ...Object.entries(all).map((pair) => pair.join(': ')), '', body].join('\r\n'));
  return Number((await text(socket)).split(' ')[1]);
}

test('unusual requests get an answer, and the server lives on', async () => {
  const { url } = await serve();
  const [create, json] = ['POST /matchmake/create/game', { 'content-type': 'application/json' }];
  expect(await statusOf(url, create, { ...json, host: 'a b' }, '{}')).toBe(400);
  expect(await statusOf(url, create, { ...json, 'x-forwarded-proto': 'https, http' }, '{}')).toBe(200);
  expect(await statusOf(url, create, json, '{')).toBe(400);
  expect(await statusOf(url, create, { ...json, 'content-length': 8e6 })).toBe(413);
  expect(await statusOf(url, 'TRACE /matchmake/create/game', {})).toBe(405);
  expect(await statusOf(url, 'GET /r/%', {})).toBe(400);
  expect(await statusOf(url, 'GET /assets/missing.js', {})).toBe(404);
  expect(await (await fetch(`${url}/healthz`)).json()).toEqual({ status: 'ok' });
});

test('Colyseus’s own reconnection is refused, and costs the player nothing', async () => {
  const url = sharedServer();
  const bot = await seatBot(url);
  const [code, reconnectionToken] = bot.room.reconnectionToken.split(':');
  expect((await matchmake(url, `reconnect/${code}`, { reconnectionToken })).error).toContain('invalid method');
  await bot.ticks(5);
});

test('it tells the page that only this machine can reach it, and tells other origins nothing', async () => {
  const url = sharedServer();
  const response = await fetch(`${url}/api/reach`, { headers: { origin: 'http://localhost:1' } });
  expect(await response.json()).toEqual({ isLoopbackOnly: true, lanUrls: [] });
  expect(response.headers.get('access-control-allow-origin')).toBeNull();
});

test('pages, data, refusals and matchmaking all carry a strict content security policy', async () => {
  const url = sharedServer();
  const post = { method: 'POST', headers: { 'content-type': 'application/json' }, body: '{}' };
  const requests = [
    ['/'],
    ['/lab'],
    ['/duo'],
    ['/sandbox'],
    ['/healthz'],
    ['/assets'],
    ['/r/%'],
    ['/', { method: 'PUT' }],
    ['/matchmake/create/game', post],
  ];
  for (const [path, options] of requests) {
    const policy = (await fetch(url + path, { ...options, redirect: 'manual' })).headers.get('content-security-policy');
    expect(policy, path).toMatch(/^default-src 'none'; script-src 'self';/);
    expect(policy, path).not.toMatch(/unsafe|data:|\*/);
  }
});
