import { writeFileSync } from 'node:fs';
import { seatsOf } from '../../packages/campaign/src/chamber.ts';
import { openModule, withBrowser } from '../support/standalone.ts';

/** The page's requests are all answered in the browser, so nothing need listen here. */
const ADDRESS = 'http://localhost/';

/** Draws each chamber as it starts. "ID" in the path stands for its id. */
export function writePictures(chambers, path) {
  if (chambers.length > 1 && !path.includes('ID')) throw new Error('For several pictures, put ID in the file’s name.');
  return withBrowser(async (browser) => {
    const page = await openModule(browser, ADDRESS, 'tests/pictures/page/plan.ts', { width: 320, height: 200 });
    for (const chamber of chambers) {
      const [out, url] = [
        path.replace('ID', chamber.id),
        await page.call('plan', chamber.level.file, seatsOf(chamber)),
      ];
      writeFileSync(out, Buffer.from(url.split(',')[1], 'base64'));
      console.log(out);
    }
  });
}
