import { type GifLayout, GifWriter } from '../../lib/gif.ts';

/** Each is answered when it is done, and the last with the file. */
export type GifRequest =
  | { readonly type: 'start'; readonly samples: readonly Uint8ClampedArray[]; readonly layout: GifLayout }
  | { readonly type: 'frame'; readonly pixels: Uint8ClampedArray }
  | { readonly type: 'finish' };

let writer: GifWriter;

addEventListener('message', ({ data }: MessageEvent<GifRequest>) => {
  if (data.type === 'start') writer = new GifWriter(data.samples, data.layout);
  else if (data.type === 'frame') writer.add(data.pixels);
  postMessage(data.type === 'finish' ? writer.finish() : null);
});
