// The types of `index.ts`, for the server, which compiles without the DOM's.

import type { Level, Scene } from '@throughline/sim';

/** Rows from the top, of red, green, blue and alpha. The colours have been multiplied by the alpha. */
export interface Bitmap {
  readonly width: number;
  readonly height: number;
  readonly pixels: Uint8Array;
}

export interface Picture extends Pick<Bitmap, 'width' | 'height'> {
  readonly level: Level;
  readonly scene: Scene;
}

/** Draws a level with no browser and no GPU, in even light and with no lettering. It sets globals, so give it a process. */
export declare function drawInSoftware(picture: Picture, renderSvg: (svg: string) => Bitmap): Promise<Bitmap>;
