import type { Playable } from '@throughline/campaign';
import type { RefObject } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { paintStill } from '../../engine/render/view/paint-still.ts';
import type { Still } from '../../engine/render/view/stills.ts';

/** A ref for a canvas that shows a still of `playable`. Its last picture stays until the next is ready. */
export function useStill(
  playable: Playable,
  stillOf: () => Still,
  cache?: WeakMap<Playable, HTMLCanvasElement>,
): RefObject<HTMLCanvasElement | null> {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    const show = (picture: HTMLCanvasElement | null): void => {
      if (picture === null || canvas.current === null) return;
      cache?.set(playable, picture);
      Object.assign(canvas.current, { width: picture.width, height: picture.height });
      canvas.current.getContext('2d')?.drawImage(picture, 0, 0);
    };
    const [known, wanted] = [cache?.get(playable), new AbortController()];
    if (known) show(known);
    else void paintStill(stillOf(), wanted.signal).then(show);
    return () => wanted.abort();
  }, [playable]);
  return canvas;
}
