import type { Vec } from '@throughline/sim';
import type { Footage } from './footage.ts';
import type { Picture } from './formats.ts';
import type { FrameRenderer } from './frame-renderer.ts';

/** What an export gives the encoder of its format. */
export interface Encoding {
  readonly footage: Footage;
  readonly picture: Picture;
  readonly renderer: FrameRenderer;
  /** Draws each frame in turn and calls `take` with its number. Resolves to what the camera showed in each. */
  eachFrame(take: (frame: number) => Promise<unknown>): Promise<(readonly Vec[])[]>;
  /** Lets the page run, and throws if the export has been cancelled. Call it between pieces of other work. */
  rest(): Promise<void>;
}
