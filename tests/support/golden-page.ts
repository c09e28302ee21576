import { once } from 'node:events';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { build } from 'vite';
import { onTestFinished } from 'vitest';
import { ROOT } from './throughline.ts';

const PAGE = `<!doctype html><script type="module">
  const result = await import('/golden.js').then(({ playGolden }) => playGolden().hash).catch(String);
  fetch('/result', { method: 'POST', body: result });
</script>`;

/** The golden run as one module, minified as the game is. It exports `playGolden`. */
export async function bundleGolden() {
  const lib = { entry: join(ROOT, 'packages/sim/src/testing/golden.ts'), formats: ['es'] };
  const [{ output }] = await build({
    configFile: false,
    logLevel: 'silent',
    build: { lib, write: false, minify: true },
  });
  return output[0].code;
}

/** Serves a page that plays the golden run and posts its hash back. Any browser can open it. */
export async function serveGoldenPage() {
  const script = await bundleGolden();
  const server = createServer(async (request, response) => {
    if (request.url === '/result') server.emit('result', await text(request));
    const isScript = request.url === '/golden.js';
    response.setHeader('content-type', isScript ? 'text/javascript' : 'text/html').end(isScript ? script : PAGE);
  }).listen(0, '127.0.0.1');
  onTestFinished(() => server.close().closeAllConnections());
  await once(server, 'listening');
  return { url: `http://127.0.0.1:${server.address().port}`, hash: once(server, 'result').then(([hash]) => hash) };
}
