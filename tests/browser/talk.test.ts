import { expect, test } from 'vitest';
import { until } from '../support/bot.ts';
import { Player } from '../support/browser.ts';
import { fakeGamepads, Gamepad } from '../support/gamepad.ts';
import { sharedServer } from '../support/throughline.ts';
import { joinBot } from './beside-bot.ts';

const near = (x, y) => ({ x: expect.closeTo(x, 0), y: expect.closeTo(y, 0) });

/** Runs in the page. Pings and beats pass, so it notes them for a test that may be slow to look. */
function noteTalk() {
  window.talk = { pings: new Map(), beats: [], gestures: new Set() };
  setInterval(() => {
    const { scene, pings = [], gestures = [] } = window.throughline?.shown() ?? {};
    for (const ping of pings) window.talk.pings.set(ping.heardAt, ping);
    for (const { seat, kind } of gestures) window.talk.gestures.add(`${seat} ${kind}`);
    window.talk.beats.push([scene?.tick, document.querySelector('[role=timer]')?.textContent]);
  }, 10);
}

async function pingsDrawn({ page }, count) {
  await page.waitForFunction((count) => window.talk.pings.size >= count, count);
  return page.evaluate(() => [...window.talk.pings.values()]);
}

const gestureDrawn = ({ page }, gesture) => page.waitForFunction((one) => window.talk.gestures.has(one), gesture);

async function beatsUpToGo({ page }) {
  await page.waitForFunction(() => window.talk.beats.some(([, text]) => text === 'Go!'));
  return page.evaluate(() => window.talk.beats.filter(([, text]) => text));
}

test('a player in a room pings, also through a portal, counts down to a tick, gestures and chats', async () => {
  const { bot, player } = await joinBot({ prepare: noteTalk });
  const { page } = player;
  await player.shoot('left', 1, 2);
  await player.shoot('right', 27, 2);
  await player.ticks(30);
  await player.aim(9, 5);
  await page.keyboard.press('KeyZ');
  // Beyond the right wall is the view of the room's left end.
  await player.aim(29, 2);
  await page.keyboard.press('KeyX');
  await until(() => bot.heard.length === 2);
  expect(bot.heard).toMatchObject([
    { seat: 1, kind: 'look', at: near(9, 5) },
    { seat: 1, kind: 'portal', at: { x: expect.toSatisfy((x) => x > 2 && x < 6) } },
  ]);
  bot.send({ ...bot.heard[0], at: { x: 20, y: 4 } });
  expect((await pingsDrawn(player, 3))[2]).toMatchObject({ seat: 0, kind: 'look', at: { x: 20, y: 4 } });

  await page.keyboard.press('KeyC');
  const beats = await beatsUpToGo(player);
  const { goTick } = bot.heard.at(-1);
  const due = (tick) => (tick >= goTick ? 'Go!' : (['1', '2', '3'][Math.floor((goTick - tick - 1) / 60)] ?? 'Ready'));
  // A scene between two ticks is on its way to the later, which has been played. A whole one could be either.
  const between = beats.filter(([tick]) => !Number.isInteger(tick));
  expect(between.length).toBeGreaterThan(0);
  expect(between).toEqual(between.map(([tick]) => [tick, due(Math.ceil(tick))]));

  await page.keyboard.press('KeyV');
  await page.keyboard.press('KeyW');
  await gestureDrawn(player, '1 highFive');
  await until(() => bot.heard.at(-1).type === 'gesture');
  expect(bot.heard.at(-1)).toEqual({ type: 'gesture', seat: 1, kind: 'highFive' });
  bot.send({ type: 'gesture', kind: 'dance' });
  await gestureDrawn(player, '0 dance');

  const [field, stood, text] = [page.getByLabel('Message'), bot.xOf(1), '<img src=x> dd rp 12'];
  await page.keyboard.press('Enter');
  await page.keyboard.type(text);
  await page.keyboard.press('Enter');
  await page.getByRole('log').getByText(`Player 2: ${text}`).waitFor();
  await until(() => bot.heard.at(-1).type === 'chat');
  expect([bot.heard.at(-1).text, bot.xOf(1), bot.players()[1].vote]).toEqual([text, stood, '']);

  await page.keyboard.press('KeyY');
  await page.keyboard.insertText('x'.repeat(201));
  await page.keyboard.press('Enter');
  await page.getByText('201/200').waitFor();
  await page.keyboard.press('Escape');
  await player.hold('KeyA', ({ bodies }) => bodies[1].velocity.x < -1);
  expect(await field.inputValue()).toHaveLength(201);
  player.expectNoComplaints();
});

test('two people at one machine ping and gesture by touch and by gamepad, and count down', async () => {
  const url = sharedServer();
  const prepare = `(${fakeGamepads})(); (${noteTalk})()`;
  const player = await Player.open(`${url}/duo`, { width: 640, height: 360 }, { prepare, hasTouch: true });
  await player.playing();
  await player.page.touchscreen.tap(...(await player.pixelOf(12, 5)));
  await player.button('Portal here').tap();
  const pad = new Gamepad(player.page);
  await pad.set({ axes: [0, 0, 1, 0] });
  await player.ticks(2);
  await pad.tap('L3');
  expect(await pingsDrawn(player, 2)).toMatchObject([
    { seat: 0, kind: 'portal', at: near(12, 5) },
    { seat: 1, kind: 'look', at: near(27, 1.5) },
  ]);
  await player.button('3-2-1').tap();
  expect((await beatsUpToGo(player))[0][1]).toMatch(/Ready|[123]/);
  await player.button('Gesture').tap();
  await player.button('Dance').tap();
  await gestureDrawn(player, '0 dance');
  await pad.set({ held: ['Y'] });
  await player.page.getByLabel('Gestures').waitFor();
  await pad.set({ axes: [0, -1, 0, 0] });
  await gestureDrawn(player, '1 highFive');
  expect(await player.button('Chat').count()).toBe(0);
  player.expectNoComplaints();
});
