import { SANDBOXES } from '@throughline/campaign';
import { LIMITS } from '@throughline/sim';
import { expect, test } from 'vitest';
import { seatBot, until } from '../support/bot.ts';
import { Player } from '../support/browser.ts';
import { fakeGamepads, Gamepad } from '../support/gamepad.ts';
import { sharedServer } from '../support/throughline.ts';

const [PLAYGROUND, , HALL] = SANDBOXES;

/** The tools' buttons are in reach at this size, and it has few pixels to draw. */
const SMALL = { width: 844, height: 390 };

const newest = async (player) => (await player.scene()).bodies.at(-1);

/** Clicks on a point of the level, and gives the thing that appears. */
async function spawnAt(player, x, y) {
  const { id } = await newest(player);
  await player.cameraRests();
  await player.page.mouse.click(...(await player.pixelOf(x, y)));
  await player.until(({ bodies }, id) => bodies.at(-1).id > id, id);
  return newest(player);
}

test('mouse and keys tune, spawn, drag, delete and paint, are told of the limit, and reset', async () => {
  const url = sharedServer();
  const player = await Player.open(url, SMALL);
  const { page } = player;
  await player.button('Sandbox').click();
  await player.inChamber(PLAYGROUND);
  expect(page.url()).toBe(`${url}/sandbox?level=playground`);
  expect(await player.button('Hint').count()).toBe(0);
  const atFirst = (await player.scene()).bodies.length;

  await page.keyboard.press('Digit8');
  await page.getByLabel('Efficiency').fill('150');
  await page.getByLabel('Second portal').fill('4');
  await player.button('None').click();
  await player.until(({ tweaks }) => tweaks?.gravity === 0);
  expect((await player.scene()).tweaks.guns[0]).toMatchObject({ efficiency: 150, widths: [2, 4] });
  await player.button('Done').click();

  await page.keyboard.press('Digit4');
  await player.button('Ball').click();
  const ball = await spawnAt(player, 45, 10);
  expect(ball).toMatchObject({ kind: 'ball', position: { x: expect.closeTo(45, 0), y: expect.closeTo(10, 0) } });

  await page.keyboard.press('Digit5');
  await page.mouse.down();
  await player.aim(38, 11);
  await player.until(
    ({ bodies }) => Math.abs(bodies.at(-1).position.x - 38) < 0.2 && Math.abs(bodies.at(-1).velocity.x) < 0.01,
  );
  await page.mouse.up();
  await player.until(({ robots }) => robots[0].tether === null);

  await page.keyboard.press('Digit6');
  await page.mouse.down();
  await page.mouse.up();
  await player.until(({ bodies }, id) => bodies.every((body) => body.id !== id), ball.id);

  await page.keyboard.press('Digit7');
  await player.button('Ice').click();
  await player.aim(55.5, 2.5);
  await page.mouse.down();
  await player.aim(57.5, 4.5);
  await page.mouse.up();
  await player.until(({ tweaks }) => tweaks.rows);
  expect((await player.scene()).tweaks.rows.at(-3).slice(54, 59)).toBe('#~~~#');
  expect((await player.scene()).shots).toBe(0);

  // Far more clicks than ticks, and each must count.
  await player.button('Spawn').click();
  await player.button('Superball').click();
  const [[left, top], [right, bottom]] = [await player.pixelOf(30, 13), await player.pixelOf(50, 8)];
  const spots = Array.from({ length: LIMITS.movingBodies - (atFirst - 1) + 1 }, (_, index) => ({
    clientX: left + ((index % 20) / 20) * (right - left),
    clientY: top + (Math.floor(index / 20) / 5) * (bottom - top),
  }));
  await page.evaluate((spots) => {
    for (const spot of spots) {
      dispatchEvent(new PointerEvent('pointermove', { ...spot, pointerType: 'mouse' }));
      document.getElementById('world').dispatchEvent(new MouseEvent('mousedown', spot));
    }
  }, spots);
  await page.getByRole('alert').getByText('That is the limit of 100 things').waitFor();
  expect((await player.scene()).bodies).toHaveLength(LIMITS.movingBodies + 1);

  await player.button('Reset').click();
  await player.until(({ tweaks, bodies }, count) => tweaks === null && bodies.length === count, atFirst);
  player.expectNoComplaints();
});

test('a finger and a gamepad each work the tools', async () => {
  const url = sharedServer();
  const options = { hasTouch: true, isMobile: true, prepare: fakeGamepads };
  const player = await Player.open(`${url}/sandbox`, SMALL, options);
  const { page } = player;
  await player.button('Spawn').tap();
  await player.button('Crate').tap();
  // The camera moves as the tools' dock changes size.
  await player.cameraRests();
  await page.touchscreen.tap(...(await player.pixelOf(46, 7)));
  await player.until(({ bodies }) => bodies.at(-1).size === 1.5 && bodies.at(-1).position.y < 3.8);

  await player.button('Drag').tap();
  await player.cameraRests();
  const devtools = await page.context().newCDPSession(page);
  const touch = async (type, at) => {
    const [x, y] = at ? await player.pixelOf(...at) : [];
    await devtools.send('Input.dispatchTouchEvent', { type, touchPoints: at ? [{ x, y }] : [] });
  };
  await touch('touchStart', [46, 4.3]);
  await touch('touchMove', [46, 9]);
  await player.until(({ bodies }) => bodies.at(-1).position.y > 8.5);
  await touch('touchEnd');
  await player.until(({ robots, bodies }) => robots[0].tether === null && bodies.at(-1).position.y < 3.8);

  const [pad, crate] = [new Gamepad(page), await newest(player)];
  await pad.set({ axes: [0, 0, 1, 0] });
  await player.until(({ robots }) => robots[0].aim.x > 0.99);
  await pad.tap('Right', 'LT');
  await player.until(({ bodies }, id) => bodies.every((body) => body.id !== id), crate.id);
  await pad.tap('Left', 'Left', 'RT', 'LT');
  await player.until(({ bodies }, id) => bodies.at(-1).id > id, crate.id);
  expect(await newest(player)).toMatchObject({ kind: 'ball', position: { x: expect.closeTo(46, 0) } });
  await pad.tap('Up');
  await page.getByRole('dialog', { name: 'Tune' }).waitFor();
  await pad.tap('Right');
  await player.until(({ tweaks }) => tweaks?.guns[0].efficiency === 105);
  expect((await player.scene()).shots).toBe(0);
  player.expectNoComplaints();
});

test('the host takes four into a sandbox, and each sees what the others do there', async () => {
  const url = sharedServer();
  const player = await Player.open(url, SMALL);
  await player.button('Create room').click();
  const code = (await player.page.getByLabel('Invite link').inputValue()).split('/').at(-1);
  const bots = [await seatBot(url, code), await seatBot(url, code), await seatBot(url, code)];
  await player.button('Menu').click();
  await player.button('Chambers').click();
  await player.page.getByRole('tab', { name: 'Sandbox' }).click();
  await player.page.getByRole('button', { name: 'Hall of doors' }).click();
  await player.inChamber(HALL);
  await player.until(
    ({ robots, statuses }, count) => robots.length === 4 && statuses.length === count,
    HALL.level.file.elements.length,
  );
  await until(() => bots.every(({ replica }) => replica.prediction.level.isSandbox));

  await player.button('Spawn').click();
  const cube = await spawnAt(player, 44, 12);
  // The host sees it by prediction, before the server has made it.
  await until(() => bots[0].replica.prediction.confirmed.bodies.at(-1).id === cube.id);
  const orders = [
    { type: 'drag', body: cube.id, to: [50, 14] },
    { type: 'gravity', gravity: 5 },
    { type: 'gun', widths: [1, 3], efficiency: 50, turnsGravity: true, handedness: 'flip' },
  ];
  for (const [index, bot] of bots.entries()) bot.orders.push(orders[index]);
  await player.until(
    ({ robots, bodies, tweaks }) =>
      robots[1].tether &&
      bodies.at(-1).position.y > 13.5 &&
      tweaks?.gravity === 5 &&
      tweaks.guns?.[3].efficiency === 50,
  );
  await player.button('Tune').click();
  await player.page.getByText('5 m/s²').waitFor();
  expect(await player.page.getByLabel('Efficiency').inputValue()).toBe('100');
  await player.button('Done').click();

  await player.button('Reset').click();
  await until(() => bots[0].players()[0].vote === HALL.id);
  for (const bot of bots) bot.vote(HALL.id);
  await player.until(({ tweaks, bodies }, id) => tweaks === null && bodies.at(-1).id < id, cube.id);
  player.expectNoComplaints();
});
