import { GIFEncoder, nearestColorIndex, quantize } from 'gifenc';

/** The last of a GIF's 256 colours stands for a pixel that is as it was in the frame before. */
const UNCHANGED = 255;

/** The palette is chosen from one frame in this many. */
const SAMPLE_EVERY = 8;

/** GIF's code for leaving a frame under the next. */
const KEEP = 1;

/** A looping GIF of RGBA frames. They share one palette, so that what stands still neither flickers nor takes room. */
export function encodeGif(frames, delay) {
  const sample = Buffer.concat(frames.filter((_, index) => index % SAMPLE_EVERY === 0).map(({ data }) => data));
  const palette = quantize(new Uint8Array(sample), UNCHANGED);
  // The library's own mapping drops each channel's low bits, which puts bands on the walls.
  const known = new Map();
  const indexOf = (rgba) => {
    if (!known.has(rgba))
      known.set(
        rgba,
        nearestColorIndex(
          palette,
          [0, 8, 16].map((shift) => (rgba >> shift) & 255),
        ),
      );
    return known.get(rgba);
  };

  const gif = GIFEncoder();
  let before = null;
  for (const { data, width, height } of frames) {
    const now = new Uint8Array(width * height).map((_, pixel) => indexOf(data.readInt32LE(4 * pixel)));
    const changes = now.map((index, pixel) => (index === before?.[pixel] ? UNCHANGED : index));
    const colours = before ? { transparent: true, transparentIndex: UNCHANGED } : { palette };
    gif.writeFrame(changes, width, height, { ...colours, delay, dispose: KEEP });
    before = now;
  }
  gif.finish();
  return gif.bytes();
}
