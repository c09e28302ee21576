import { randomBytes } from 'node:crypto';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { DISMISSAL, REFUSAL } from '@throughline/netcode';
import { CONTEST_API, PROFILE_API, REPORT_API, requestFor, WORKSHOP_API } from '@throughline/netcode/community';
import { expect, test } from 'vitest';
import { logged, seatBot, until } from '../support/bot.ts';
import { clusterTest, startRedis } from '../support/cluster.ts';
import { json, printed, refusal, scratchFile, scratchFolder, serveWith } from '../support/throughline.ts';

const secret = randomBytes(16).toString('hex');

async function call({ url }, route, input = {}) {
  const { path, ...init } = requestFor(route, input, secret);
  return (await fetch(url + path, init)).json();
}

const rejoin = ({ url }, { room, claim }) => seatBot(url, room.roomId, { claim: { ...claim, attempt: 1 } });

test('the command moderates a running server, and its backup restores into another that works', async () => {
  const [dataDir, copyDir] = [scratchFolder(), join(scratchFolder(), 'new')];
  const [server, file] = [await serveWith('--data-dir', dataDir), join(scratchFolder(), 'backup')];
  const admin = (...args) => ['admin', ...args, '--data-dir', dataDir];
  const [level] = (await call(server, WORKSHOP_API.list)).levels;
  await call(server, REPORT_API.send, { kind: 'level', id: level.id, reason: 'spam', note: '\u001b[2J"\nerror: x' });
  expect(await printed(...admin('reports'))).toMatch(/^level starter-.*1 report\n.* Spam .*"\[2J\\" error: x"\n$/);
  const { entry } = await json(...admin('hide', 'level', `${server.url}/level/${level.id}`));
  expect(await call(server, WORKSHOP_API.read, { id: level.id })).toMatchObject({ code: 404 });
  await printed(...admin('grant', (await call(server, PROFILE_API.read)).profile.id));
  const { contest } = await json(...admin('contest', 'create', 'Week 1', '--opens', '2090-05-17T20:00+02:00'));
  expect(contest).toMatchObject({ opensAt: '2090-05-17T18:00:00.000Z', closesAt: '2090-05-24T18:00:00.000Z' });
  expect(await refusal(admin('contest', 'create', 'x', '--closes', '2090-05-17 20:00'))).toMatch(/^--closes .*offset/);
  expect(await printed(...admin('backup', file))).toMatch(/^Backed up 2 profiles, \d+ levels, 0 runs and 1 contest to/);

  expect(await refusal(['admin', 'log', '--data-dir', copyDir])).toMatch(/no database at/);
  expect(await refusal(['admin', 'restore', scratchFile({}), '--data-dir', copyDir])).toMatch(/not a backup/);
  expect(existsSync(copyDir)).toBe(false);
  await printed('admin', 'restore', file, '--data-dir', copyDir);
  await printed('admin', 'undo', String(entry.number), '--data-dir', copyDir);
  const copy = await serveWith('--data-dir', copyDir);
  expect((await call(copy, WORKSHOP_API.list, { q: level.name })).levels).toContainEqual(level);
  expect(await call(copy, PROFILE_API.read)).toMatchObject({ profile: { isAdmin: true } });
  expect(await call(copy, CONTEST_API.read, contest)).toMatchObject({ name: 'Week 1' });
  const player = await seatBot(copy.url, null, { chamber: `workshop:${level.id}:1` });
  await until(() => player.room.state.chamber === `workshop:${level.id}:1`);
});

clusterTest('a room is closed on whichever process has it, is not restored, and can be reopened', async () => {
  const dataDir = scratchFolder();
  const shared = ['--redis', (await startRedis()).url, '--data-dir', dataDir];
  const servers = await Promise.all([serveWith(...shared), serveWith(...shared)]);
  const admin = (...args) => json('admin', ...args, '--data-dir', dataDir);
  const ada = await seatBot(servers[0].url);
  const [code, left] = [ada.room.roomId, new Promise((resolve) => ada.room.onLeave(resolve))];
  expect(await call(servers[1], REPORT_API.send, { kind: 'room', id: code, reason: 'spam' })).toEqual({ isNew: true });
  const { entry } = await admin('close-room', code.toLowerCase());
  expect(await left).toBe(DISMISSAL.byAdmin);
  await until(() => existsSync(join(dataDir, 'closed-rooms', code)));
  for (const server of servers) await expect(rejoin(server, ada)).rejects.toMatchObject({ code: REFUSAL.noRoom });

  await admin('undo', String(entry.number));
  const restores = (server) => logged(server, 'Room restored').length;
  await until(() => servers.some(restores));
  await rejoin(servers[1], ada);

  for (const { child } of servers) child.kill();
  await Promise.all(servers.map(({ ended }) => ended));
  expect(await admin('close-room', code)).toMatchObject({ wasRunning: false });
  const restarted = await serveWith(...shared);
  await until(() => existsSync(join(dataDir, 'closed-rooms', code)));
  await expect(rejoin(restarted, ada)).rejects.toMatchObject({ code: REFUSAL.noRoom });
  expect(restores(restarted)).toBe(0);
});
