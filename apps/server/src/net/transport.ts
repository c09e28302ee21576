import type { IncomingMessage, Server } from 'node:http';
import { CloseCode } from '@colyseus/core';
import { WebSocketTransport } from '@colyseus/ws-transport';
import type { Limits } from '../infra/limits.ts';
import { GameSocket } from './game-socket.ts';

/** A socket emits this when it is closed for passing a limit, which its close code doesn't show. */
export const OVER_LIMIT = 'overLimit';

/** Colyseus's WebSockets with our limits. Its own rate limit gives no reason, and misses sockets outside rooms. */
export class LimitedTransport extends WebSocketTransport {
  constructor(server: Server, limits: Limits) {
    const { maxMessages, maxMessageKb } = limits.settings;
    super({ server, maxPayload: 1000 * maxMessageKb, WebSocket: GameSocket });
    // Before Colyseus's own listener, which may send at once.
    this.wss.prependListener('connection', (socket: GameSocket, { headers, socket: tcp }: IncomingMessage) => {
      const caller = String(headers['x-real-ip']);
      const report = (limit: string): void => {
        limits.report(limit, caller);
        socket.emit(OVER_LIMIT);
      };
      let [secondEndsAt, messages] = [0, 0];
      const admits = (): boolean => {
        if (messages > maxMessages) return false;
        const now = performance.now();
        if (now >= secondEndsAt) [secondEndsAt, messages] = [now + 1000, 0];
        if (++messages <= maxMessages) return true;
        report('messages');
        socket.close(CloseCode.WITH_ERROR, `Over ${maxMessages} messages in a second.`);
        // A sender that ignores the close would otherwise be read from for half a minute.
        socket.pause();
        setTimeout(() => socket.terminate(), CLOSE_MS).unref();
        return false;
      };
      socket.start(tcp, admits);
      socket.on('ping', admits);
      socket.on('error', ({ code }: NodeJS.ErrnoException) => {
        if (code === 'WS_ERR_UNSUPPORTED_MESSAGE_LENGTH') report('message size');
      });
    });
  }
}

/** Milliseconds for a close frame to reach its reader, even over a bad link. */
export const CLOSE_MS = 1000;
