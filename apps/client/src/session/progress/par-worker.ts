import { type Chamber, chamberNamed, parOf } from '@throughline/campaign';

addEventListener('message', ({ data: id }: MessageEvent<string>) => {
  postMessage([id, parOf(chamberNamed(id) as Chamber)]);
});
