import { signal } from '@preact/signals';
import { TICK_RATE, type Vec } from '@throughline/sim';
import { saveFile } from '../../lib/save-file.ts';
import { encodeGif } from './encode-gif.ts';
import { encodeVideo } from './encode-video.ts';
import type { Encoding } from './encoder.ts';
import type { Footage } from './footage.ts';
import { type Format, pictureOf, type Shape, type SizeName, VIDEO_SIZES } from './formats.ts';
import { FrameRenderer } from './frame-renderer.ts';

/** The share of the progress bar that the frames take. The rest is for the sound and the file. */
const FRAMES_SHARE = 0.95;

/** Beside a game, each millisecond of work is followed by this many of rest, so that most of its frames are untouched. */
const REST_PER_WORK = 2;

export interface ExportOptions {
  readonly format: Format;
  readonly shape: Shape;
  readonly size: SizeName;
  readonly hasMusic: boolean;
  /** Whether a game is being played on the page just now. */
  isBesideGame?(): boolean;
}

export type ExportOutcome =
  | { readonly type: 'saved'; readonly file: File }
  | { readonly type: 'failed'; readonly text: string }
  | { readonly type: 'cancelled' };

/** Makes one file of some footage, a frame at a time, and saves it. */
export class VideoExport {
  /** From 0 to 1. */
  readonly progress = signal(0);
  /** Null until it has ended. */
  readonly outcome = signal<ExportOutcome | null>(null);
  private restedAt = performance.now();

  constructor(
    private readonly footage: Footage,
    private readonly options: ExportOptions,
  ) {
    // Leaving the page would lose the work without a word.
    const warn = (event: Event): void => void (this.outcome.peek() === null && event.preventDefault());
    addEventListener('beforeunload', warn);
    void this.run().finally(() => removeEventListener('beforeunload', warn));
  }

  cancel(): void {
    this.outcome.value ??= { type: 'cancelled' };
  }

  private async run(): Promise<void> {
    try {
      const blob = await this.encode();
      await this.rest();
      const file = new File([blob], `${this.footage.name}.${this.options.format.extension}`, { type: blob.type });
      saveFile(file.name, [file], file.type);
      this.outcome.value = { type: 'saved', file };
    } catch (error) {
      this.outcome.value ??= { type: 'failed', text: `The video could not be made: ${(error as Error).message}` };
    }
  }

  private async encode(): Promise<Blob> {
    const { footage } = this;
    const { format, shape, size, hasMusic } = this.options;
    const picture = pictureOf(format, shape, size);
    const ticksPerFrame = TICK_RATE / picture.framesPerSecond;
    const frames = Math.max(1, Math.round((footage.to - footage.from) / ticksPerFrame));
    const renderer = await FrameRenderer.open(footage, picture);
    const eachFrame: Encoding['eachFrame'] = async (take) => {
      const outlines: (readonly Vec[])[] = [];
      for (let frame = 0; frame < frames; frame++) {
        await this.rest();
        outlines.push(renderer.draw(footage.from + frame * ticksPerFrame));
        await take(frame);
        this.progress.value = (FRAMES_SHARE * (frame + 1)) / frames;
      }
      return outlines;
    };
    const encoding = { footage, picture, renderer, eachFrame, rest: () => this.rest() };
    try {
      if (format.extension === 'gif') return await encodeGif(encoding);
      return await encodeVideo(encoding, { format, hasMusic, bitrate: VIDEO_SIZES[size].bitrate });
    } finally {
      renderer.close();
    }
  }

  private async rest(): Promise<void> {
    const workMs = performance.now() - this.restedAt;
    await (this.options.isBesideGame?.() && !document.hidden ? delay(REST_PER_WORK * workMs) : nextTask());
    this.restedAt = performance.now();
    if (this.outcome.peek() !== null) throw new Error('it was cancelled.');
  }
}

const delay = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));

/** A hidden tab gets no animation frames and hardly any timers, but its messages come at once. */
function nextTask(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = () => {
      port1.close();
      resolve();
    };
    port2.postMessage(null);
  });
}
