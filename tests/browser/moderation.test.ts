import { expect, test } from 'vitest';
import { seatBot } from '../support/bot.ts';
import { Player } from '../support/browser.ts';
import { printed, scratchFolder, serveWith } from '../support/throughline.ts';

const NASTY = '<img src=x>';

test('a host becomes an admin, acts on a report, sets a contest, and takes the profile to a phone, which mutes a player', async () => {
  const dataDir = scratchFolder();
  const { url, output } = await serveWith('--data-dir', dataDir, '--base-path', '/play');
  const home = url.replace(/\/$/, '');
  const [host, phone] = await Promise.all([
    Player.open(`${home}/admin`, undefined, { timezoneId: 'Asia/Tokyo' }),
    Player.open(
      `${home}/workshop`,
      { width: 360, height: 740 },
      { solved: [], hasTouch: true, timezoneId: 'UTC', locale: 'en-GB' },
    ),
  ]);
  await phone.page.getByRole('list', { name: 'Levels' }).getByRole('link').first().click();
  await phone.button('Report this level').click();
  await phone.button('Spam').click();
  await phone.page.getByLabel('Details').fill(NASTY);
  await phone.button('Send report').click();
  await phone.button('Done').click();

  await host.button('Show me the command').click();
  const command = await host.page.getByText(/^npx throughline admin grant/).textContent();
  await printed(...command.split(' ').slice(2), '--data-dir', dataDir);
  await host.page.getByText(NASTY).waitFor();
  await host.button('Hide').click();
  await host.page.getByText('No open reports').waitFor();
  await host.button('Undo').click();
  await host.page.getByText(NASTY).waitFor();

  await host.button('Contests').click();
  await host.button('Set a contest').click();
  await host.page.getByLabel('Name').fill(NASTY);
  await host.page.getByLabel('Opens').fill('2090-05-17T09:00');
  await host.page.getByLabel('Closes').fill('2090-05-24T09:00');
  await host.button('Set it').click();
  await host.page.getByRole('timer', { name: 'Opens in' }).waitFor();
  await phone.page.getByRole('link', { name: 'Workshop' }).click();
  await phone.page.getByRole('link', { name: /<img src=x> Opens .*17 May 2090.* 0?0:00 UTC/ }).waitFor();

  await host.page.goto(`${home}/profile`);
  await host.button('Make a link').click();
  const link = await host.page.getByLabel('Link', { exact: true }).inputValue();
  const stored = (player, key) => player.page.evaluate((key) => JSON.parse(localStorage[`throughline.${key}`]), key);
  const [own, requests] = [await stored(phone, 'profile'), []];
  phone.page.on('request', (request) => requests.push(request.url(), request.headers().referer));
  await phone.page.goto(link);
  await phone.page.getByRole('heading', { name: 'Is this you?' }).waitFor();
  expect(await stored(phone, 'profile')).toEqual(own);
  await phone.button('Use this profile').click();
  await phone.button('Admin').waitFor();
  expect(await stored(phone, 'progress')).toEqual(await stored(host, 'progress'));
  await host.page.getByText('That link has been used').waitFor();
  for (const secret of [link.split('=')[1], (await stored(host, 'profile')).secret])
    expect([...requests, output.stdout, phone.page.url()].join()).not.toContain(secret);
  await phone.page.getByRole('button', { name: /^Switch to/ }).click();
  await phone.button('Admin').waitFor({ state: 'detached' });
  expect(await stored(phone, 'profile')).toEqual(own);
  for (const player of [host, phone]) player.expectNoComplaints();

  const useTouch = async () => {
    await phone.page.getByRole('list', { name: 'Players' }).waitFor();
    await phone.page.touchscreen.tap(370, 180);
  };
  const troll = await seatBot(url, null, { name: 'Troll' });
  await host.page.close();
  await phone.page.setViewportSize({ width: 740, height: 360 });
  await phone.page.goto(`${home}/r/${troll.room.roomId}`);
  await useTouch();
  const chat = phone.page.getByRole('log', { name: 'Chat' });
  troll.send({ type: 'chat', text: 'boo' });
  await chat.getByText('boo').waitFor();
  await phone.button('Chat').tap();
  await phone.button('Mute Troll').tap();
  troll.send({ type: 'name', name: 'Saint' });
  await phone.page.reload();
  await useTouch();
  await phone.button('Chat').tap();
  await phone.button('Unmute Saint').waitFor();
  expect(await chat.textContent()).not.toContain('boo');
  await phone.button('Unmute Saint').tap();
  await chat.getByText('boo').waitFor();
});
