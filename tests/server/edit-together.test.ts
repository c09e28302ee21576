import { randomBytes } from 'node:crypto';
import { EditorLink, readEditEvent, SharedLevel } from '@throughline/collab';
import { DISMISSAL, MESSAGE, REFUSAL } from '@throughline/netcode';
import { checkForm, ZERO } from '@throughline/sim';
import { expect, test } from 'vitest';
import { WORST } from '../bench/worst/levels.ts';
import { logged, seatBot, until } from '../support/bot.ts';
import { clusterTest, startRedis } from '../support/cluster.ts';
import { hall, scratchFolder, serveRestartable, serveWith, sharedServer } from '../support/throughline.ts';

const newId = () => randomBytes(16).toString('hex');

function levelOf(fields) {
  const level = new SharedLevel();
  level.begin(checkForm(hall([], fields)));
  return level;
}

/** A player who keeps `level` in step with the room's. The rest are join options. */
async function editorBot(url, code, { level = new SharedLevel(), edit = '', ...options } = {}) {
  const [bot, events] = [await seatBot(url, code, { edit, ...options }), []];
  const link = new EditorLink(level.doc, bot.send);
  bot.room.onMessage(MESSAGE.edit, (bytes) => {
    events.push(readEditEvent(bytes));
    link.receive(events.at(-1));
  });
  await until(() => link.isSettled);
  const set = (fields) => {
    const before = level.read();
    level.revise(before, { ...before, file: { ...before.file, ...fields }, shift: ZERO });
    return until(() => link.isSettled);
  };
  const next = (type) => until(() => events.find((event) => event.type === type));
  return { ...bot, level, set, next, has: (name) => until(() => level.read().file.name === name) };
}

const refusalOf = (joining) => joining.catch(({ code }) => code);

test('a room relays a large level, holds to its limits and its host, and survives a bad editor', async () => {
  const url = sharedServer();
  const rows = Array(200).fill('.X'.repeat(200));
  const host = await editorBot(url, null, { edit: newId(), level: levelOf({ name: 'Large', rows }) });
  const code = host.room.roomId;
  const [guest, vandal] = [await editorBot(url, code), await editorBot(url, code)];
  expect(guest.level.read().file.rows).toEqual(rows);

  vandal.send({ type: 'edit', part: Uint8Array.of(200, 1, 2), isLast: true });
  expect((await vandal.next('refusal')).text).toBe('An edit was malformed: it is not a Yjs update.');
  await guest.set({ ...hall([]), elements: guest.level.read().file.elements, name: 'Fast', maxSpeed: 500 });
  await host.has('Fast');
  guest.send({ type: 'test', isOn: true });
  expect((await guest.next('unplayable')).text).toContain('maxSpeed must be at most 120 in a room');

  await host.set({ maxSpeed: 60 });
  guest.send({ type: 'test', isOn: true });
  await until(() => host.room.state.mode === 'test' && host.replica.prediction.level.file.name === 'Fast');
  for (const request of [
    { type: 'pick', id: 'top-shelf' },
    { type: 'public', isPublic: true },
    { type: 'test', isOn: false },
  ]) {
    await host.ask(request);
  }
  expect(host.room.state.toJSON()).toMatchObject({ mode: 'edit', chamber: 'custom', isPublic: false, replayId: '' });

  const game = await seatBot(url);
  const strays = [
    seatBot(url, code),
    seatBot(url, code, { edit: newId() }),
    seatBot(url, game.room.roomId, { edit: '' }),
  ];
  expect(await Promise.all(strays.map(refusalOf))).toEqual(Array(3).fill(REFUSAL.otherPurpose));
  await host.ask({ type: 'kick', seat: 2 });
  expect(await vandal.closed).toBe(DISMISSAL.kicked);
  await host.ask({ type: 'lock', isLocked: true });
  expect(await refusalOf(editorBot(url, code))).toBe(REFUSAL.locked);
});

test('a restarted room keeps its lock, and gets its level from whoever comes back', async () => {
  const [server, edit] = [await serveRestartable(), newId()];
  const host = await editorBot(server.url, null, { edit, level: levelOf({ name: 'Kept' }) });
  const code = host.room.roomId;
  await host.ask({ type: 'lock', isLocked: true });
  host.send({ type: 'test', isOn: true });
  await host.next('test');
  expect(await refusalOf(seatBot(server.url, null, { edit }))).toBe(REFUSAL.unavailable);
  server.child.kill('SIGTERM');
  await server.ended;

  const { url } = await server.startAgain();
  const claim = { ...host.claim, attempt: 1 };
  const back = await until(() => editorBot(url, code, { edit, claim, level: host.level }).catch(() => null));
  expect(back.room.state.toJSON()).toMatchObject({ mode: 'edit', isLocked: true });
  await back.ask({ type: 'lock', isLocked: false });
  await (await editorBot(url, code)).has('Kept');
});

test('a level that is too heavy ends the play-test, and leaves the room open', async () => {
  const [url, level] = [sharedServer(), new SharedLevel()];
  level.begin(checkForm(WORST.clones));
  const host = await editorBot(url, null, { edit: newId(), level });
  host.send({ type: 'test', isOn: true });
  expect((await host.next('unplayable')).text).toContain('Too much was moving at once');
  await until(() => host.room.state.mode === 'edit');
  const before = level.read();
  const file = checkForm(hall([], { name: 'Light' }));
  level.revise(before, { file, keys: [level.newKey()], shift: ZERO });
  await (await editorBot(url, host.room.roomId)).has('Light');
  host.send({ type: 'test', isOn: true });
  await until(() => host.replica.prediction.level.file.name === 'Light' && host.robots().length === 2);
});

clusterTest('in a cluster, editors meet through either process, and go on in the other when theirs stops', async () => {
  const shared = ['--redis', (await startRedis()).url, '--data-dir', scratchFolder()];
  const [servers, edit] = [await Promise.all([serveWith(...shared), serveWith(...shared)]), newId()];
  // A wire to nothing is a problem, which must not keep the link from having a picture.
  const elements = hall([{ type: 'door', at: [9.5, 2.5], inputs: ['gone'] }]).elements;
  const host = await editorBot(servers[0].url, null, { edit, level: levelOf({ name: 'First', elements }) });
  const code = host.room.roomId;
  await until(() => servers.some((server) => logged(server, 'Room opened').length > 0));
  const [holder, other] = logged(servers[0], 'Room opened').length > 0 ? servers : servers.toReversed();
  const guest = await editorBot(other.url, code);
  await guest.set({ name: 'Second' });
  await host.has('Second');
  const link = `${other.url}/editor/${code}`;
  await until(async () => (await (await fetch(link)).text()).includes('content="Build together: Second"'));
  expect((await fetch(`${link}/preview.png`)).headers.get('content-type')).toBe('image/png');
  await host.ask({ type: 'lock', isLocked: true });
  expect(await (await fetch(link)).text()).not.toContain('Second');

  holder.child.kill('SIGTERM');
  await Promise.all([host.closed, guest.closed]);
  const apart = guest.level.read();
  guest.level.revise(apart, { ...apart, file: { ...apart.file, name: 'Third' }, shift: ZERO });
  const rejoin = ({ claim, level }) =>
    until(() => editorBot(other.url, code, { edit, level, claim: { ...claim, attempt: 1 } }).catch(() => null));
  const [back] = await Promise.all([host, guest].map(rejoin));
  await back.has('Third');
  expect(back.room.state.toJSON()).toMatchObject({ mode: 'edit', isLocked: true });
});
