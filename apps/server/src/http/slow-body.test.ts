import { once } from 'node:events';
import { createServer } from 'node:http';
import { connect } from 'node:net';
import { expect, onTestFinished, test, vi } from 'vitest';
import { dropIfStalled, LEAST_PROGRESS } from './slow-body.ts';

test('a body may take many minutes while it keeps coming, and is dropped once it only drips', async () => {
  const http = createServer(dropIfStalled).listen(0, '127.0.0.1');
  await once(http, 'listening');
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
  const sender = connect(http.address().port, '127.0.0.1').on('error', () => {});
  onTestFinished(() => {
    vi.useRealTimers();
    sender.destroy();
    http.close();
  });
  sender.write('POST / HTTP/1.1\r\nHost: a\r\nContent-Length: 2000000\r\n\r\n');
  const [request] = await once(http, 'request');
  const isDroppedAfter = async (bytes) => {
    const total = request.socket.bytesRead + bytes;
    sender.write(Buffer.alloc(bytes));
    while (request.socket.bytesRead < total) await once(request, 'data');
    vi.advanceTimersByTime(LEAST_PROGRESS.periodMs);
    return request.socket.destroyed;
  };
  for (let period = 0; period < 10; period++) expect(await isDroppedAfter(LEAST_PROGRESS.bytes)).toBe(false);
  expect(await isDroppedAfter(100)).toBe(true);
});
