import { execFile } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect } from 'vitest';
import { seatBot, until } from '../support/bot.ts';
import { Player } from '../support/browser.ts';
import { ROOT, scratchFolder, serve, start } from '../support/throughline.ts';

/** Under `npm test`, npm's own variables would point it back at the checkout. */
const { npm_config_local_prefix, ...env } = process.env;

export const npm = async (cwd, ...args) => (await promisify(execFile)('npm', args, { cwd, env })).stdout.trim();

/** Installs the package in an empty folder, publishes a level, and has a browser and a bot meet in a room there. */
export async function expectPlayableFrom(source) {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, 'package.json'), '{}');
  await npm(cwd, 'install', '--prefer-offline', '--no-audit', source);
  const installed = { cwd, command: [join(cwd, 'node_modules/.bin/throughline')] };
  const { url } = await serve(['--port', '0'], {}, installed);
  // This takes SQLite's native code, and both worker threads.
  const level = join(ROOT, 'packages/campaign/src/starter-pack/split-shift.json');
  const published = await start(['publish', level, '--server', url, '--profile', 'profile.json'], {}, installed).ended;
  expect(published).toMatchObject({ code: 0, stderr: '' });
  const bot = await seatBot(url);
  const player = await Player.open(`${url}/r/${bot.room.roomId}`);
  await player.playing();
  await until(() => bot.robots().length === 2);
  const startX = bot.xOf(1);
  await player.page.keyboard.down('KeyD');
  await until(() => bot.xOf(1) > startX + 0.5);
  expect(await player.players()).toHaveLength(2);
  player.expectNoComplaints();
}
