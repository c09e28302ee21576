import { ErrorCode } from '@colyseus/sdk';
import { REFUSAL, SERVER_HEADER, STALL_MS } from '@throughline/netcode';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { explainLimit, explainRefusal, ROOM_CLOSED } from '../connection-error.ts';
import { matchmake } from './matchmaking.ts';

/** The SDK looks for its WebSocket as it loads. This one never opens. */
const sockets = vi.hoisted(() => {
  const made = [];
  globalThis.WebSocket = class {
    close = vi.fn();
    constructor() {
      made.push(this);
    }
  };
  return made;
});

let request;

class FakeRequest {
  upload = {};
  status = 0;
  open() {}
  setRequestHeader() {}
  send() {
    request = this;
  }
  abort() {
    this.onloadend();
  }
  answer(status, body, headers = { [SERVER_HEADER]: '1' }) {
    Object.assign(this, { status, responseText: JSON.stringify(body) });
    this.getResponseHeader = (name) => headers[name] ?? null;
    this.onloadend();
  }
}

beforeEach(() => {
  vi.useFakeTimers();
  vi.stubGlobal('XMLHttpRequest', FakeRequest);
});

afterEach(() => void vi.useRealTimers());

function join() {
  const failed = vi.fn((error) => error);
  return { failed, failure: matchmake('http://127.0.0.1:1', 'joinById/BCD234', {}).catch(failed) };
}

test.each([...Object.values(REFUSAL), 413, ErrorCode.MATCHMAKE_INVALID_ROOM_ID])(
  'status %i is a refusal from the server, and no verdict on the room from a proxy',
  async (code) => {
    const own = join();
    request.answer(code, { code, error: 'Its words.' });
    const refusal = explainRefusal(await own.failure, ROOM_CLOSED) ?? explainLimit(await own.failure);
    expect(refusal.text).not.toContain('proxy');

    const proxied = join();
    request.answer(code, { code, error: 'Its words.' }, {});
    expect(explainRefusal(await proxied.failure, ROOM_CLOSED)).toBeNull();
    expect(explainLimit(await proxied.failure)).toEqual({ text: expect.stringContaining(`${code}`), remedy: 'retry' });
  },
);

test('an upload lasts as long as it makes progress, and no longer', async () => {
  const { failed } = join();
  for (let loaded = 20_000; loaded < 2e6; loaded += 20_000) {
    await vi.advanceTimersByTimeAsync(STALL_MS / 2);
    request.upload.onprogress({ loaded });
  }
  // What the system has buffered is still on its way.
  await vi.advanceTimersByTimeAsync(2 * STALL_MS);
  expect(failed).not.toHaveBeenCalled();
  await vi.advanceTimersByTimeAsync(4 * STALL_MS);
  expect(failed).toHaveBeenCalled();
});

test('a request that is never answered is given up', async () => {
  const { failed } = join();
  await vi.advanceTimersByTimeAsync(STALL_MS);
  expect(failed).toHaveBeenCalled();
});

test('a WebSocket that never opens is given up and closed', async () => {
  const { failed } = join();
  request.answer(200, { name: 'game', processId: 'p', roomId: 'BCD234', sessionId: 's' });
  await vi.advanceTimersByTimeAsync(STALL_MS - 1);
  expect(failed).not.toHaveBeenCalled();
  await vi.advanceTimersByTimeAsync(1);
  expect(failed).toHaveBeenCalled();
  expect(sockets.at(-1).close).toHaveBeenCalled();
});
