import type { IncomingMessage } from 'node:http';

/** A body must be whole within each period, or have grown by this much: 8 kbit/s, below any link that can play. */
export const LEAST_PROGRESS = { bytes: 60_000, periodMs: 60_000 } as const;

/**
 * Ends a request whose body has stalled. Node's own limit is on the total time, which a large level on a slow link
 * would exceed.
 */
export function dropIfStalled(request: IncomingMessage): void {
  if (!(Number(request.headers['content-length']) > 0)) return;
  const { socket } = request;
  let { bytesRead } = socket;
  const timer = setInterval(() => {
    if (!request.complete && socket.bytesRead - bytesRead < LEAST_PROGRESS.bytes) socket.destroy();
    if (request.complete || socket.destroyed) clearInterval(timer);
    bytesRead = socket.bytesRead;
  }, LEAST_PROGRESS.periodMs).unref();
  request.once('end', () => clearInterval(timer));
}
