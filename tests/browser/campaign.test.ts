import { CHAMBERS, CHAPTERS, chamberAfter, chamberNamed, labelOf, parOf, playersOf } from '@throughline/campaign';
import { LIMITS } from '@throughline/sim';
import { expect, test } from 'vitest';
import { seatBot, until } from '../support/bot.ts';
import { Player } from '../support/browser.ts';
import { fakeGamepads, Gamepad } from '../support/gamepad.ts';
import { sharedServer } from '../support/throughline.ts';
import { fetchCube } from '../support/top-shelf.ts';
import { joinBot } from './beside-bot.ts';

const [TOP_SHELF, LONG_WAY_DOWN] = ['top-shelf', 'long-way-down'].map(chamberNamed);

/** Small, because the picker and the solution are tested here, and not the drawing. */
const VIEWPORT = { width: 800, height: 500 };

async function open(path, options = {}) {
  const url = sharedServer();
  return Object.assign(await Player.open(url + path, VIEWPORT, options), { url });
}

const cardOf = ({ page }, chamber) =>
  page.getByRole('button', { name: `${labelOf(chamber)} ${chamber.level.file.name}` });
const chapterOf = (chamber) => CHAPTERS.find(({ chambers }) => chambers.includes(chamber));

test('a gamepad finds any chamber in the picker, which shows its picture and its par', async () => {
  const player = await open('/', { prepare: fakeGamepads, solved: [CHAMBERS[0]] });
  const [{ page }, pad] = [player, new Gamepad(player.page)];
  await player.button('Chambers').waitFor();
  await pad.tap('Down', 'Down', 'Down', 'Down', 'Down', 'A');
  await page.getByText(`1 of ${CHAMBERS.length} solved`).waitFor();
  expect(await player.focused()).toContain(CHAMBERS[1].level.file.name);
  expect(await cardOf(player, CHAMBERS[0]).textContent()).toMatch(/Time 1:00\.0.*Portals 9/);

  await pad.tap('Up');
  const last = CHAPTERS.filter(({ chambers }) => chambers.length > 0);
  await pad.tap(...last.slice(1).map(() => 'Right'));
  const [chamber] = last.at(-1).chambers;
  const card = cardOf(player, chamber);
  await card.getByText(`par ${parOf(chamber).portals}`, { exact: true }).waitFor();
  await page.waitForFunction(
    (canvas) =>
      canvas
        .getContext('2d')
        .getImageData(0, 0, canvas.width, canvas.height)
        .data.some((byte) => byte > 0),
    await card.locator('canvas').elementHandle(),
  );
  await pad.tap('A', 'A');
  await player.inChamber(chamber);
  expect(page.url()).toBe(`${player.url}/solo?chamber=${chamber.id}`);
  player.expectNoComplaints();
});

test('links name a chamber by its id, and a new player starts at the first, can skip the story, and is taught a key once', async () => {
  const player = await open('/solo', { solved: [] });
  await player.inChamber(CHAMBERS[0]);
  expect((await player.scene()).robots).toHaveLength(playersOf(CHAMBERS[0]));
  await player.page.getByText(CHAMBERS[0].story).waitFor();
  await player.button('Skip the story').click();
  const jumpHint = player.page.getByRole('region', { name: 'Controls' }).locator('p', { hasText: 'Jump' }).first();
  expect(await jumpHint.getAttribute('data-is-shown')).toBe('true');
  await player.page.keyboard.press('Space');
  await player.page.goto(`${player.url}/duo?chamber=long-way-down`);
  await player.inChamber(LONG_WAY_DOWN);
  expect(player.page.url()).toBe(`${player.url}/duo?chamber=long-way-down`);
  expect(await player.page.getByRole('complementary', { name: 'Story' }).count()).toBe(0);
  expect(await jumpHint.getAttribute('data-is-shown')).toBe('false');
  await player.page.goto(`${player.url}/solo?chamber=broom-cupboard`);
  await player.page.getByText('There is no chamber of that name.').waitFor();
  player.expectNoComplaints();
});

test('solving a chamber alone sets a best, waits for the player, and is remembered at home', async () => {
  const solved = CHAMBERS.slice(0, CHAMBERS.indexOf(TOP_SHELF) + 1);
  const player = await open('/solo?chamber=top-shelf', { solved });
  const { page } = player;
  await player.playing();
  await player.hold('KeyA', ({ bodies }) => bodies[0].position.x < 4);
  await page.keyboard.press('KeyQ');
  await fetchCube(player);
  await page.keyboard.press('KeyQ');
  await player.hold('KeyA', ({ bodies: [{ position }] }) => position.y > 10 && position.x < 17);
  await page.keyboard.press('KeyQ');
  await player.hold('KeyA', ({ solvedTick }) => solvedTick !== null);

  const portals = page.getByRole('region', { name: 'Portals' });
  await portals.getByRole('img', { name: 'Par met' }).waitFor();
  expect(await portals.textContent()).toBe('Portals4Par 4New best, was 9');
  expect(await player.focused()).toBe('Next chamber');
  await player.button('Play again').click();
  await player.until(({ solvedTick, shots }) => solvedTick === null && shots === 0);

  await page.goto(`${player.url}/replay/best-top-shelf?play=race`);
  await page.getByText('Ghost to beat').waitFor();

  await page.goto(player.url);
  expect(await player.best('top-shelf')).toMatchObject({ portals: 4 });
  await player.button('Play solo').click();
  await player.inChamber(chamberAfter(TOP_SHELF));
  player.expectNoComplaints();
});

test('in a room, the solution disturbs nobody and earns nothing, and a chamber is chosen by all', async () => {
  const { bot, player } = await joinBot();
  const { page } = player;
  await page.keyboard.press('Escape');
  await player.button('Hint').click();
  await page.getByText(TOP_SHELF.level.file.hints[0]).waitFor();
  for (const hint of TOP_SHELF.level.file.hints.slice(1)) {
    await player.button('Next hint').click();
    await page.getByText(hint).waitFor();
  }
  await player.button('Watch the solution').click();
  await bot.ticks(30);
  const room = () => bot.replica.prediction.confirmed;
  const aimNow = () => bot.replica.prediction.inputsAt(room().tick)[1].aim;
  const aim = aimNow();
  await page.mouse.move(10, 10);
  await player.until(({ solvedTick }) => solvedTick !== null);
  expect([aimNow(), room().shots, room().solvedTick, bot.xOf(1)]).toEqual([aim, 0, null, expect.closeTo(16)]);
  await page.keyboard.press('Escape');
  await player.until(({ solvedTick, portals }) => solvedTick === null && portals.length === 0);
  expect(await player.best('top-shelf')).toBeUndefined();

  await page.keyboard.press('Escape');
  await player.button('Chambers').click();
  await page.getByRole('tab', { name: chapterOf(LONG_WAY_DOWN).title }).click();
  await cardOf(player, LONG_WAY_DOWN).click();
  await until(() => bot.players()[1].vote === 'long-way-down');
  expect(bot.room.state.chamber).toBe('top-shelf');
  bot.vote('long-way-down');
  await player.inChamber(LONG_WAY_DOWN);

  // The restart key agrees to what a partner proposes, and otherwise asks for a restart.
  bot.vote('top-shelf');
  await page.getByText('Player 1 wants to play').waitFor();
  await page.keyboard.press('Escape');
  await player.button('Hint').click();
  await page.getByRole('dialog', { name: 'Hint' }).getByText('Player 1 wants to play').waitFor();
  await page.keyboard.press('Escape');
  await page.getByRole('dialog').waitFor({ state: 'detached' });
  await page.keyboard.press('KeyR');
  await player.inChamber(TOP_SHELF);
  await until(() => bot.replica.prediction.level.file.name === TOP_SHELF.level.file.name);
  const { startTick } = bot.replica.prediction.confirmed;
  await page.keyboard.press('KeyR');
  await page.getByText('Waiting for everyone to agree to restart').waitFor();
  bot.vote('top-shelf');
  await player.until((scene, then) => scene.startTick > then, startTick);
  player.expectNoComplaints();
});

test('a room’s guest gets a custom level’s author, hints and solution, even the longest', async () => {
  const walk = (_, tick) => ({ time: tick / 60, move: [1, 0], aim: (tick * 137.508) % 360 });
  const level = {
    format: 1,
    author: '<b>A & B</b>',
    hints: ['<i>Look right.</i>', 'Walk.'],
    rows: ['XXXXXXXXXX', 'X........X', 'X........X', 'X........X', 'XXXXXXXXXX'],
    elements: [
      { type: 'spawn', at: [2, 1.6] },
      { type: 'exit', at: [7.5, 2.5] },
    ],
    solution: { format: 1, players: [{ steps: Array.from({ length: LIMITS.solutionSteps }, walk) }] },
  };
  const { room } = await seatBot(sharedServer(), null, { level: JSON.stringify(level) });
  const player = await open(`/r/${room.roomId}`);
  await player.page.getByRole('heading', { name: `by ${level.author}` }).waitFor();
  await player.button('Menu').click();
  await player.page.getByRole('dialog').getByRole('button', { name: 'Hint' }).click();
  await player.page.getByText(level.hints[0]).waitFor();
  await player.button('Next hint').dblclick();
  await player.page.getByText(level.hints[1]).waitFor();
  await player.button('Watch the solution').press('Enter');
  await player.until(({ solvedTick }) => solvedTick !== null);
  expect(player.complaints).toEqual([]);
  await room.leave();
});
