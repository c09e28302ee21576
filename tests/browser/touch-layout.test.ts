import { CO_OP_CHAMBERS, chamberNamed } from '@throughline/campaign';
import { expect, test } from 'vitest';
import { seatBot, until, watchBot } from '../support/bot.ts';
import { Player } from '../support/browser.ts';
import { sharedServer } from '../support/throughline.ts';
import { faultsOnTouchScreens, holdTime, portalWalls } from './touch-layout.ts';

const NAMES = ['Bartholomew Fitz', 'W'.repeat(16), '李小龙'];
const longest = (textOf) =>
  CO_OP_CHAMBERS.toSorted((a, b) => textOf(b.level.file).length - textOf(a.level.file).length)[0];

async function openPhone(path) {
  const url = sharedServer();
  const options = { hasTouch: true, isMobile: true, reducedMotion: 'reduce', prepare: holdTime };
  const player = await Player.open(url + path, { width: 568, height: 320 }, options);
  const fits = async (state, how) => expect.soft(await faultsOnTouchScreens(player, how), state).toEqual([]);
  /** Goes to another page of the game without loading it again. */
  const go = (to) =>
    player.page.evaluate((to) => {
      history.pushState(null, '', to);
      dispatchEvent(new PopStateEvent('popstate'));
    }, to);
  return { url, player, page: player.page, fits, go };
}

test('a touched wall gets the portal, and the HUD fits alone, at a room’s finish and when a partner leaves', async () => {
  const { url, player, page, fits, go } = await openPhone(`/solo?chamber=${longest(({ goal }) => goal).id}`);
  // They solve their chamber meanwhile.
  const host = await seatBot(url, null, { name: NAMES[0], solves: true });
  const partner = await seatBot(url, host.room.roomId, { name: NAMES[1], solves: true });
  await player.button('Swap').waitFor();
  await fits('the longest goal');
  await player.ticks(5);
  await player.button('Rewind').tap();
  await page.getByText('leaves this robot to echo').waitFor();
  await fits('the timeline');
  await player.button('Hint').tap();
  await fits('hint');
  while (await player.button('Next hint').isVisible()) await player.button('Next hint').press('Enter');
  await player.button('Watch the solution').tap();
  await fits('solution');
  await player.button('Back to the game').tap();

  // Both have a portal wall at the far left, beside the stick.
  for (const [id, x, y] of [
    ['top-shelf', 1, 4],
    ['double-duty', 2, 3],
  ]) {
    const chamber = chamberNamed(id);
    await go(`/solo?chamber=${id}`);
    await player.inChamber(chamber);
    await player.frames(3);
    const { left, right, top, bottom } = (await player.shown('camera')).box;
    const covered = await page.evaluate(
      (shares) => shares.filter(([x, y]) => document.elementFromPoint(x * innerWidth, y * innerHeight)?.id !== 'world'),
      portalWalls(chamber.level).map((at) => [(at.x - left) / (right - left), (top - at.y) / (top - bottom)]),
    );
    expect(covered).toEqual([]);
    await page.touchscreen.tap(...(await player.pixelOf(x - 0.3, y)));
    await player.button('First portal').tap();
    await player.until(({ shots }) => shots > 0);
    expect((await player.scene()).portals).toMatchObject([{ at: { x, y: expect.closeTo(y, 0) } }]);
  }

  await go('/duo');
  await page.getByText('connect a gamepad').waitFor();
  await fits('two players');

  await until(() => host.hasSolved(chamberNamed('top-shelf')));
  await go(`/r/${host.room.roomId}`);
  await player.button('Look around').tap();
  for (const [line, bot] of [host, partner, host, partner, host, partner].entries()) {
    bot.send({ type: 'chat', text: `that was quick, and I think that we can do the next one faster still ${line}` });
    await page.getByText(`still ${line}`).waitFor();
  }
  await fits('results');
  host.vote('after-you');
  await player.button('Results').tap();
  const finish = page.getByRole('dialog', { name: 'Solved' });
  await finish.getByRole('button', { name: 'Agree' }).waitFor();
  await player.frames(2);
  const [log, latest] = await Promise.all([
    finish.getByRole('log').boundingBox(),
    finish.getByText('still 5').boundingBox(),
  ]);
  expect(latest.y + latest.height).toBeLessThanOrEqual(log.y + log.height);
  await fits('finish');

  await host.ask({ type: 'pick', id: 'after-you' });
  await player.inChamber(chamberNamed('after-you'));
  await partner.room.leave();
  await host.room.leave();
  await player.button('Take both robots').waitFor();
  await fits('departure');
  await player.button('Take both robots').tap();
  await player.button('Swap').waitFor();
  await fits('both robots');
  player.expectNoComplaints();
});

test('in a room, the controls keep off every chamber and each other, whatever the news', async () => {
  const { url, player, page, fits } = await openPhone('/');
  await player.button('Create room').tap();
  await player.button('Copy link').waitFor();
  const code = page.url().split('/').at(-1);
  await fits('invite');

  const bots = [];
  for (const name of NAMES) bots.push(await seatBot(url, code, { name }));
  await watchBot(url, code);
  await page.getByText('1 watching').waitFor();
  await page.evaluate(() => window.time.passMinutes());
  await player.button('Hint').waitFor();
  bots[0].send({ type: 'chat', text: 'put one on the ceiling, and I will jump through it from the ledge on the left' });
  await page.getByText('I will jump').waitFor();
  await fits('four players, a hint and chat');
  bots[1].vote(longest(({ name }) => name).id);
  await player.button('Go there').waitFor();
  await fits('vote');
  await player.button('Chat').tap();
  await fits('typing');
  await player.button('Send').tap();
  await player.button('Menu').tap();
  await fits('menu');
  await player.button('Resume').tap();

  bots[1].vote('playground');
  await page.getByText('Playground').waitFor();
  await player.button('Go there').tap();
  await player.button('Spawn').tap();
  await player.cameraRests();
  const [{ position }] = (await player.scene()).bodies;
  await page.touchscreen.tap(...(await player.pixelOf(position.x - 1.2, position.y + 0.3)));
  await page.locator('[data-action=grab][data-due=true]').tap();
  await player.button('Throw').waitFor();
  await player.button('Paint').tap();
  bots[0].vote('playground');
  await player.button('Agree').waitFor();
  await fits('sandbox', { isSandbox: true });
  await player.button('Tune').tap();
  bots[2].vote('playground');
  await page.getByRole('dialog', { name: 'Tune' }).getByRole('button', { name: 'Agree' }).waitFor();
  await fits('tuning', { isSandbox: true });
  player.expectNoComplaints();
});
