import { execFile } from 'node:child_process';
import { createHash } from 'node:crypto';
import { fileURLToPath } from 'node:url';
import { workerUrl } from '../infra/worker-url.ts';

/** Pixels: the size that chats ask for. */
export const PICTURE_SIZE = { width: 1200, height: 630 } as const;

/** Pictures that are kept, of about 0.2 MB each. */
const MAX_CACHED = 64;

/** Pictures that may be being drawn or waiting. A chat gives up on one that takes longer than these do. */
export const MAX_WAITING = 6;

/** What one drawing may take: milliseconds, megabytes of heap, and bytes of PNG. */
const MAX_DRAWING = { ms: 60_000, heapMb: 512, bytes: 4_000_000 };

export class TooManyPictures extends Error {}

/** Draws pictures of levels, one at a time, and keeps the latest. Every room and replay of one level shares its picture. */
export class Pictures {
  /** By the hash of the level, least recently used first. */
  private readonly cached = new Map<string, Promise<Buffer>>();
  private queue: Promise<unknown> = Promise.resolve();
  private waiting = 0;

  constructor(private readonly draw: (levelText: string) => Promise<Buffer>) {}

  /** `levelText` is empty for the game's own picture. `allowDrawing` is called unless it is kept, and may throw. */
  async of(levelText: string, allowDrawing: () => Promise<unknown>): Promise<Buffer> {
    const key = createHash('sha256').update(levelText).digest('base64');
    if (!this.cached.has(key)) await allowDrawing();
    const picture = this.cached.get(key) ?? this.enqueue(key, levelText);
    this.cached.delete(key);
    this.cached.set(key, picture);
    if (this.cached.size > MAX_CACHED) this.cached.delete(this.cached.keys().next().value as string);
    return picture;
  }

  private enqueue(key: string, levelText: string): Promise<Buffer> {
    if (this.waiting >= MAX_WAITING) throw new TooManyPictures();
    this.waiting++;
    const picture = this.queue.then(() => this.draw(levelText)).finally(() => this.waiting--);
    // It may have failed only because the machine was busy.
    this.queue = picture.catch(() => this.cached.delete(key));
    return picture;
  }
}

/**
 * In a process, because a thread would not do: resvg is native code, which can't be stopped, and whose faults end the
 * process that it runs in. All of its memory is given back afterwards, too.
 */
export function drawInProcess(levelText: string, signal: AbortSignal): Promise<Buffer> {
  const script = fileURLToPath(workerUrl('preview', import.meta.url));
  const options = { encoding: 'buffer', timeout: MAX_DRAWING.ms, maxBuffer: MAX_DRAWING.bytes, signal } as const;
  return new Promise((resolve, reject) => {
    const args = [`--max-old-space-size=${MAX_DRAWING.heapMb}`, script];
    const child = execFile(process.execPath, args, options, (error, png) => (error ? reject(error) : resolve(png)));
    // A process that ends before it has read is reported by the callback.
    child.stdin?.on('error', () => undefined).end(levelText);
  });
}
