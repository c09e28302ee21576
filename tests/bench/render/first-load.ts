/** Kilobytes that cross the wire, headers included, until /solo can be played by someone with an empty cache. */
export async function firstLoadKb(browser, url) {
  const page = await browser.newPage();
  const requests = [];
  page.on('request', (request) => request.url().startsWith('http') && requests.push(request));
  await page.goto(`${url}/solo`);
  await page.waitForFunction(() => window.throughline?.shown()?.scene.tick > 0);
  await page.waitForLoadState('networkidle');
  const sizes = await Promise.all(requests.map((request) => request.sizes()));
  await page.close();
  return sizes.reduce((sum, size) => sum + size.responseHeadersSize + size.responseBodySize, 0) / 1000;
}
