import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { createServer as createTlsServer } from 'node:tls';
import { expect, onTestFinished, test } from 'vitest';
import { logged, newClaim, seatBot, until } from '../support/bot.ts';
import { clusterTest, freePort, startRedis } from '../support/cluster.ts';
import { health, listOf, matchmake, roomsOnce } from '../support/hosting.ts';
import { refusal, scratchFolder, serve, serveWith } from '../support/throughline.ts';

const AWAY = 'Redis is away; matches go on, but nobody can join one';

const causes = (server, message) => logged(server, message).map(({ cause }) => cause);

const publish = (bot, isPublic) => bot.send({ type: 'public', isPublic });

/** Gives its port. */
async function listening(server) {
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  return server.address().port;
}

/** One address for whichever Redis is the primary, as a managed service has. Moving it leaves open connections alone. */
async function endpointFor(redis) {
  const endpoint = { primary: redis };
  const port = await listening(
    createServer((near) => {
      const far = connect(Number(new URL(endpoint.primary.url).port), '127.0.0.1');
      near.pipe(far).pipe(near);
      for (const socket of [near, far]) socket.on('error', () => {});
    }),
  );
  return Object.assign(endpoint, { url: `redis://127.0.0.1:${port}` });
}

/** Its replica's primary is a closed port, so that it keeps what it has. */
const demote = async (redis) => redis.ask(`REPLICAOF 127.0.0.1 ${await freePort()}`);

clusterTest.each([
  ['turns into a replica', /READONLY/, demote],
  ['goes silent', /no answer/, (old) => old.child.kill('SIGSTOP')],
])('when the primary %s, processes say so and move to the new one', async (_, cause, fail) => {
  const [old, next] = await Promise.all([startRedis(), startRedis()]);
  const endpoint = await endpointFor(old);
  const servers = await Promise.all([1, 2].map(() => serveWith('--redis', endpoint.url)));
  const host = await seatBot(servers[0].url);
  endpoint.primary = next;
  await fail(old);
  publish(host, true);
  await until(() => servers.every((server) => logged(server, 'Redis is back').length > 0));
  for (const server of servers) {
    expect(causes(server, AWAY)).toEqual([expect.stringMatching(cause)]);
    await roomsOnce(server.url, ({ code }) => code === host.room.roomId);
    // One of the two has to ask the other, over the connection that subscribes.
    await seatBot(server.url, host.room.roomId);
    expect(logged(server, 'Unhandled rejection')).toEqual([]);
  }
});

clusterTest('a refused read or write is logged, and the list is right again once Redis allows it', async () => {
  const redis = await startRedis();
  const server = await serveWith('--redis', redis.url);
  const host = await seatBot(server.url);
  publish(host, true);
  await redis.ask('ACL SETUSER default -hgetall');
  expect((await fetch(`${server.url}/api/rooms`)).status).toBe(503);
  expect(await matchmake(server.url, 'joinOrCreate/game')).toMatchObject({ status: 503 });
  await redis.ask('ACL SETUSER default +hgetall');
  await roomsOnce(server.url, ({ code }) => code === host.room.roomId);
  expect(await matchmake(server.url, 'joinOrCreate/game')).toMatchObject({ status: 200 });

  await redis.ask('ACL SETUSER default -hset');
  publish(host, false);
  await until(() => causes(server, 'Redis refused a command').some((cause) => cause.includes('hset')));
  await redis.ask('ACL SETUSER default +hset');
  await until(async () => (await listOf(server.url, 'rooms'))?.length === 0);
  expect(causes(server, 'Redis refused a command')).toHaveLength(2);
});

clusterTest('no secret is printed, however loud the log, while Redis refuses its password', async () => {
  const [redis, claim] = [await startRedis(), newClaim()];
  const secrets = { redis: 'first-secret', password: 'second-secret', browser: 'third-secret-of-a-browser' };
  await redis.ask(`CONFIG SET requirepass ${secrets.redis}`);
  const flags = ['--port', '0', '--data-dir', scratchFolder(), '--log-level', 'debug'];
  const server = await serve(flags, { REDIS_URL: redis.url.replace('//', `//:${secrets.redis}@`), DEBUG: '*' });
  const { room } = await seatBot(server.url);
  const { password, browser } = secrets;
  await matchmake(server.url, `joinById/${room.roomId}`, { claim, password, browser });

  await redis.ask(`AUTH ${secrets.redis}`, 'CONFIG SET requirepass changed', 'CLIENT KILL TYPE normal');
  await until(() => causes(server, AWAY).some((cause) => cause.includes('WRONGPASS')));
  expect(await health(server)).toBe('closed');
  await redis.ask('AUTH changed', `CONFIG SET requirepass ${secrets.redis}`);
  await until(async () => (await health(server)) === 'ok');
  await seatBot(server.url, room.roomId);

  expect(server.output.stderr).toBe('');
  expect(logged(server, 'Unhandled rejection')).toEqual([]);
  for (const secret of [...Object.values(secrets), claim.pass]) expect(server.output.stdout).not.toContain(secret);
});

clusterTest('a replica is refused at the start', async () => {
  const redis = await startRedis();
  await demote(redis);
  expect(await refusal(['serve', '--port', '0', '--redis', redis.url])).toContain('READONLY');
});

test('a password is left out of an answer that quotes it, and of a mistyped flag', async () => {
  const answer = "-ERR unknown command 'auth', with args beginning with: 'secret' \r\n";
  const port = await listening(createServer((socket) => socket.once('data', () => socket.end(answer))));
  const url = `redis://:secret@127.0.0.1:${port}`;
  const flags = [['--redis', url], [`--reddis=${url}`], ['--public-address', url]];
  const errors = await Promise.all(flags.map((flag) => refusal(['serve', '--port', '0', ...flag])));
  expect(errors[0]).toContain("(ERR unknown command 'auth')");
  for (const error of errors) expect(error).not.toContain('secret');
});

test('rediss:// names the host that it wants', async () => {
  const names = [];
  const SNICallback = (name, done) => names.push(name) && done(new Error('No certificate'));
  const port = await listening(createTlsServer({ SNICallback }));
  await refusal(['serve', '--port', '0', '--redis', `rediss://localhost:${port}?family=4`]);
  expect(names).toEqual(['localhost']);
});
