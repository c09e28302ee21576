// `npm run dev`: Vite serves the client with hot reload, and passes the rest to a game server that restarts on each change.
// Arguments go to `throughline serve`.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { build, createServer } from 'vite';

const HOST = '127.0.0.1';
const port = Number(process.env.PORT || 2567);
const serverPort = port + 1;

/** Beside `dist`, so that the bundle finds the client by the same path, and the cached build is left alone. */
const OUT_DIR = 'dist-dev';

/** The game server's own paths. The last is a room's WebSocket: a process id, then the room's code. */
const SERVER_PATHS = '^/(api/|matchmake/|healthz|metrics|[\\w-]+/\\w+\\?sessionId=)';

/** @type {import('node:child_process').ChildProcess | undefined} */
let server;

/** @returns {Promise<void>} */
async function stopServer() {
  if (server?.kill()) await once(server, 'exit');
}

/** @returns {Promise<void>} */
async function restartServer() {
  await stopServer();
  const args = ['serve', '--host', HOST, '--port', String(serverPort), ...process.argv.slice(2)];
  server = spawn(process.execPath, [`apps/cli/${OUT_DIR}/throughline.js`, ...args], {
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  // Its greeting gives its own address, where the client is the last build and doesn't reload.
  server.stdout?.once('data', () => {
    console.log(`The server has started. Open http://${HOST}:${port}`);
    server?.stdout?.pipe(process.stdout);
  });
}

const client = await createServer({
  root: 'apps/client',
  clearScreen: false,
  server: {
    host: HOST,
    port,
    strictPort: true,
    proxy: { [SERVER_PATHS]: { target: `http://${HOST}:${serverPort}`, ws: true } },
  },
});
await client.listen();

await build({
  root: 'apps/cli',
  logLevel: 'warn',
  build: { outDir: OUT_DIR, watch: {}, sourcemap: true },
  plugins: [{ name: 'restart-server', writeBundle: { sequential: true, order: 'post', handler: restartServer } }],
});

for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => stopServer().then(() => process.exit()));
