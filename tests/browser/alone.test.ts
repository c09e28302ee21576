import { readFileSync } from 'node:fs';
import { chamberNamed } from '@throughline/campaign';
import { expect, test } from 'vitest';
import { seatBot, until } from '../support/bot.ts';
import { Player } from '../support/browser.ts';
import { json, scratchFile, serve, sharedServer } from '../support/throughline.ts';

/** Runs in the page. The game's clock then moves only when the test moves it, so a slow machine can't hold a key too long. */
function holdClock() {
  window.clock = 0;
  performance.now = () => window.clock;
}

/** Replaces `Player.until` on such a page. It looks every tenth of a second, so no key is timed more finely than that. */
function playUntil(holds, argument = null) {
  const play = new Function(
    'argument',
    `return (async () => {
      do {
        window.clock += 100;
        await new Promise(requestAnimationFrame);
      } while (!(${holds})(window.throughline.shown().scene, argument));
    })()`,
  );
  return this.page.evaluate(play, argument);
}

test('one person finishes On three by rewind and echo, with no quick fingers, and its replay verifies', async () => {
  const url = `${sharedServer()}/solo?chamber=on-three`;
  const player = await Player.open(url, { width: 1280, height: 720 }, { prepare: holdClock });
  player.until = playUntil;
  const { page } = player;
  const { keyboard } = page;
  const west = chamberNamed('on-three').level.file.elements.findIndex(({ id }) => id === 'west');
  const hasGoneOut = ({ statuses }, west) => statuses[west].pressedAt !== null && !statuses[west].on;
  const walk = async (key, holds) => {
    await player.hold(key, holds);
    await player.ticks(20);
  };
  const rewindTo = async (then) => {
    await keyboard.down('ShiftLeft');
    await player.until(({ tick }, then) => tick <= then, then);
    await keyboard.up('ShiftLeft');
    // Five seconds pass, and none of them in the game.
    const { tick } = await player.scene();
    await player.until((_, end) => window.clock > end, (await page.evaluate('window.clock')) + 5000);
    expect((await player.scene()).tick).toBe(tick);
  };
  await player.playing();

  // Each robot rides the other's portals to a balcony, which needs only swapping.
  await walk('KeyD', ({ bodies }) => bodies[0].position.x > 20.3);
  await player.shoot('left', 21, 2);
  await player.shoot('right', 38, 14.3);
  await keyboard.press('KeyQ');
  await walk('KeyA', ({ bodies }) => bodies[1].position.y < 4);
  await walk('KeyD', ({ bodies }) => bodies[1].position.x > 14);
  await player.shoot('left', 18, 2);
  await walk('KeyD', ({ bodies }) => bodies[1].position.x > 20.2);
  await player.until(({ bodies, robots }) => bodies[1].position.y > 12 && robots[1].grounded);
  await walk('KeyA', ({ bodies }) => bodies[1].position.x < 31.5);
  await player.shoot('right', 2, 14.3);
  await keyboard.press('KeyQ');
  await walk('KeyA', ({ bodies }) => bodies[0].position.y < 4);
  await walk('KeyD', ({ bodies }) => bodies[0].position.x > 17.2 || bodies[0].position.y > 12);
  await player.until(({ bodies, robots }) => bodies[0].position.y > 12 && robots[0].grounded);
  await walk('KeyD', ({ bodies }) => bodies[0].position.x > 8.5);

  // The first presses its button, which goes out again.
  await player.aim(10.5, 14.2);
  await player.ticks(60);
  await keyboard.press('KeyE');
  await player.until(hasGoneOut, west);
  const { pressedAt } = (await player.scene()).statuses[west];

  // Rewound and left, it presses the button again by itself.
  await rewindTo(pressedAt - 30);
  await page.getByRole('region', { name: 'Timeline' }).getByText('leaves this robot to echo').waitFor();
  expect((await player.scene()).statuses[west].pressedAt).toBeNull();
  await keyboard.press('KeyQ');
  await player.until(hasGoneOut, west);
  expect((await player.scene()).statuses[west].pressedAt).toBe(pressedAt);

  // The second goes back into the moment when that button is lit, and presses its own at leisure.
  await rewindTo(pressedAt + 40);
  await player.aim(29.5, 14.2);
  await keyboard.press('KeyE');
  await player.ticks(20);

  await player.hold('KeyA', ({ bodies }) => bodies[1].position.y < 12);
  await player.hold('KeyD', ({ bodies }) => bodies[1].position.y < 4);
  await player.hold('KeyA', ({ bodies }) => bodies[1].position.x < 32);
  await keyboard.press('KeyQ');
  await player.hold('KeyD', ({ bodies }) => bodies[0].position.y < 4);
  await player.hold('KeyA', ({ solvedTick }) => solvedTick !== null);
  const { solvedTick, startTick } = await player.scene();
  await player.ticks(120);
  await page.getByRole('dialog', { name: 'Solved' }).waitFor();
  expect(await player.best('on-three')).toMatchObject({ ticks: solvedTick - startTick, portals: 4 });

  await player.button('Watch replay').click();
  const [download] = await Promise.all([page.waitForEvent('download'), player.button('Download').click()]);
  const file = scratchFile(readFileSync(await download.path()));
  const verdict = await json('replay', 'verify', file);
  expect(verdict).toMatchObject({ verified: true, reason: null });
  // It ends two seconds after the solve, so none of the time that was rewound is in it.
  expect(verdict.ticks).toBe(solvedTick + 120);
  player.expectNoComplaints();
});

test('someone who waits in a public room plays both robots, starts afresh with a newcomer, and goes on when they leave', async () => {
  const { url } = await serve();
  const player = await Player.open(url);
  const { page } = player;
  await player.button('Quick match').click();
  await page.getByText('Play both robots until a partner comes').waitFor({ state: 'attached' });
  await page.reload();
  await page.getByText('Play both robots until a partner comes').waitFor({ state: 'attached' });
  await player.until(({ robots }) => robots.length === 2);
  await page.keyboard.press('KeyQ');
  await player.hold('KeyD', ({ bodies }) => bodies[1].position.x > 19);

  // The room follows the player to another chamber, and stays ready for the next to come.
  await player.button('Pause').click();
  await player.button('Chambers').click();
  await page.getByRole('button', { name: /Trust fall/ }).click();
  await page.getByText('Jump down the shaft anyway').waitFor();
  await player.hold('KeyA', ({ bodies }) => bodies[0].position.y < 4);

  // A hidden tab opens the menu too.
  await player.button('Pause').click();
  const bot = await seatBot(url, null, { quick: true, name: 'Ada' });
  await page.getByText('Ada has joined.').waitFor();
  await page.getByRole('dialog').waitFor({ state: 'detached' });
  await player.until(({ bodies, robots }) => robots.length === 2 && bodies[0].position.y > 15);
  await until(() => !bot.room.state.players.get('0').isWaiting);
  const { joinedTick } = bot.room.state.players.get('1');
  await player.until(({ startTick }, joined) => startTick >= joined, joinedTick);
  expect(await page.getByRole('region', { name: 'Timeline' }).count()).toBe(0);

  await player.hold('KeyA', ({ bodies }) => bodies[0].position.y < 4);
  await bot.room.leave();
  await page.getByText('Play both robots until a partner comes').waitFor({ state: 'attached' });
  await page.getByText('to rewind').waitFor();
  await player.until(({ robots }) => robots.length === 2);
  player.expectNoComplaints();
});
