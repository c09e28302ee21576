import type { Encoding } from './encoder.ts';
import type { GifRequest } from './gif.worker.ts';

/** Frames from which the palette is chosen, at even times. */
const SAMPLES = 6;

/** A looping GIF. Choosing and matching its colours is slow, so a worker does that. */
export async function encodeGif({ footage, picture, renderer, eachFrame, rest }: Encoding): Promise<Blob> {
  const { width, height, framesPerSecond } = picture;
  const copy = Object.assign(document.createElement('canvas'), { width, height });
  const context = copy.getContext('2d', { willReadFrequently: true }) as CanvasRenderingContext2D;
  const pixels = (): Uint8ClampedArray => {
    context.drawImage(renderer.canvas, 0, 0);
    return context.getImageData(0, 0, width, height).data;
  };

  const worker = new Worker(new URL('./gif.worker.ts', import.meta.url), { type: 'module' });
  const failure = new Promise<never>((_, reject) => {
    worker.onerror = () => reject(new Error('a part of the game could not be loaded; reload the page.'));
  });
  // It is awaited with each request, but may come before the first.
  failure.catch(() => undefined);
  const ask = (request: GifRequest): Promise<BlobPart> => {
    worker.postMessage(request);
    const answer = new Promise<BlobPart>((resolve) => {
      worker.onmessage = ({ data }) => resolve(data);
    });
    return Promise.race([answer, failure]);
  };
  try {
    const samples: Uint8ClampedArray[] = [];
    for (let sample = 0; sample < SAMPLES; sample++) {
      renderer.drawStill(footage.from + ((footage.to - footage.from) * sample) / (SAMPLES - 1));
      samples.push(pixels());
      await rest();
    }
    await ask({ type: 'start', samples, layout: { width, height, frameMs: 1000 / framesPerSecond } });
    await eachFrame(() => ask({ type: 'frame', pixels: pixels() }));
    return new Blob([await ask({ type: 'finish' })], { type: 'image/gif' });
  } finally {
    worker.terminate();
  }
}
