import { seatBot } from '../support/bot.ts';
import { Player } from '../support/browser.ts';
import { proxyTo } from '../support/proxy.ts';
import { sharedServer } from '../support/throughline.ts';

/** Small, because these tests load the page many times. */
const VIEWPORT = { width: 640, height: 360 };

/** A bot in the first seat, and a page in the second behind a proxy. */
export async function joinBot(options = {}) {
  const url = sharedServer();
  const [bot, proxy] = await Promise.all([seatBot(url), proxyTo(url)]);
  const player = await Player.open(`${proxy.url}/r/${bot.room.roomId}`, VIEWPORT, options);
  await player.playing();
  return { url, bot, proxy, player };
}

export async function walkRight(player, seat) {
  const { x } = (await player.scene()).bodies[seat].position;
  await player.page.keyboard.down('KeyD');
  await player.until(({ bodies }, [seat, x]) => bodies[seat].position.x > x + 1, [seat, x]);
  await player.page.keyboard.up('KeyD');
  await player.stopped(seat);
}
