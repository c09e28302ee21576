import { GIFEncoder, nearestColorIndex, type Palette, quantize } from 'gifenc';

/** The last of a GIF's 256 colours stands for a pixel that is as it was in the frame before. */
const UNCHANGED = 255;

/** GIF's code for leaving a frame under the next. */
const KEEP = 1;

export interface GifLayout {
  readonly width: number;
  readonly height: number;
  /** A multiple of 10. */
  readonly frameMs: number;
}

/** Red, green, blue and alpha for each pixel. */
type Pixels = Uint8Array | Uint8ClampedArray;

/** Writes a looping GIF. Its frames share one palette, so that what stands still neither flickers nor takes room. */
export class GifWriter {
  private readonly gif = GIFEncoder();
  private readonly palette: Palette;
  /** By colour, or `UNCHANGED` if it isn't known yet. The library's own mapping drops low bits, which bands the walls. */
  private readonly indices = new Uint8Array(2 ** 24).fill(UNCHANGED);
  private before: Uint8Array | null = null;

  /** The palette is chosen from the frames in `samples`. */
  constructor(
    samples: readonly Pixels[],
    private readonly layout: GifLayout,
  ) {
    const size = 4 * layout.width * layout.height;
    const joined = new Uint8Array(size * samples.length);
    for (const [index, sample] of samples.entries()) joined.set(sample, size * index);
    this.palette = quantize(joined, UNCHANGED);
  }

  add(pixels: Pixels): void {
    const { before, palette } = this;
    const { width, height, frameMs } = this.layout;
    const view = new DataView(pixels.buffer, pixels.byteOffset, pixels.byteLength);
    const now = new Uint8Array(width * height).map((_, pixel) => this.indexOf(view.getUint32(4 * pixel) >>> 8));
    const changes = now.map((index, pixel) => (index === before?.[pixel] ? UNCHANGED : index));
    const colours = before ? { transparent: true, transparentIndex: UNCHANGED } : { palette: padded(palette) };
    this.gif.writeFrame(changes, width, height, { ...colours, delay: frameMs, dispose: KEEP });
    this.before = now;
  }

  finish(): Uint8Array<ArrayBuffer> {
    this.gif.finish();
    return this.gif.bytes();
  }

  private indexOf(rgb: number): number {
    if (this.indices[rgb] === UNCHANGED)
      this.indices[rgb] = nearestColorIndex(this.palette, [rgb >> 16, (rgb >> 8) & 255, rgb & 255]);
    return this.indices[rgb] as number;
  }
}

/** A plain picture has few colours, but its table must still reach `UNCHANGED`. */
const padded = (palette: Palette): Palette => Array.from({ length: 256 }, (_, index) => palette[index] ?? [0, 0, 0]);
