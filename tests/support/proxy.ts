import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { onTestFinished } from 'vitest';
import { delayOn, linkOf } from '../../packages/netcode/src/testing/links.ts';

/** Passes on what `from` says, and then its end, each when the link would deliver it and in order. */
function carry(from, to, dueAt) {
  const underWay = [];
  const deliver = () => {
    while (underWay.length > 0 && underWay[0].due <= performance.now()) {
      const { chunk } = underWay.shift();
      if (chunk === null) to.end();
      else if (to.writable) to.write(chunk);
    }
    if (underWay.length > 0) setTimeout(deliver, underWay[0].due - performance.now());
  };
  const post = (chunk) => underWay.push({ chunk, due: dueAt(performance.now()) }) === 1 && deliver();
  from.on('data', post).on('close', () => post(null));
  // A reset is followed by 'close'.
  from.on('error', () => {});
}

/** A loopback TCP proxy to a test's server, with the delay, jitter and stalls of `link`. It lasts for one test. */
export async function proxyTo(serverUrl, link = 0, seed = 1) {
  const [sockets, webSockets] = [new Set(), new Set()];
  let [isDown, directions] = [false, 0];
  const server = createServer({ noDelay: true }, (near) => {
    if (isDown) return near.destroy();
    const far = connect({ host: '127.0.0.1', port: Number(new URL(serverUrl).port), noDelay: true });
    near.once('data', (request) => /upgrade: websocket/i.test(request) && webSockets.add(near).add(far));
    for (const [from, to] of [
      [near, far],
      [far, near],
    ]) {
      sockets.add(from.on('close', () => sockets.delete(from)));
      carry(from, to, delayOn(linkOf(link), 1000 * seed + directions++));
    }
  }).listen(0, '127.0.0.1');
  const cut = () => {
    isDown = true;
    for (const socket of sockets) socket.destroy();
  };
  onTestFinished(() => {
    cut();
    server.close();
  });
  await once(server, 'listening');
  return {
    url: `http://127.0.0.1:${server.address().port}`,
    /** Breaks every connection, and refuses new ones until `mend`. */
    cut,
    mend() {
      isDown = false;
    },
    /** The WebSockets that exist stay open but carry nothing more, as when a laptop changes network. New ones work. */
    pause() {
      for (const socket of webSockets) socket.pause();
    },
    resume() {
      for (const socket of webSockets) socket.resume();
    },
  };
}
