// A contact sheet of levels. It needs no build of the game and no server, so it is quick enough to paint by.

import { writeFileSync } from 'node:fs';
import { openModule, withBrowser } from '../support/standalone.ts';

/** The page's requests are all answered in the browser, so nothing need listen here. */
const ADDRESS = 'http://localhost/';

export async function writeSheet(cells, out, size) {
  const [width, height] = size.split('x').map(Number);
  await withBrowser(async (browser) => {
    const page = await openModule(browser, ADDRESS, 'tests/pictures/page/sheet.ts', { width, height });
    writeFileSync(out, Buffer.from((await page.call('contactSheet', cells)).split(',')[1], 'base64'));
  });
  console.log(out);
}
