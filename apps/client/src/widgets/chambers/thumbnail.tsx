import { type Playable, seatsOf } from '@throughline/campaign';
import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { paintThumbnail, THUMBNAIL } from '../../engine/render/view/thumbnail.ts';
import { classes } from '../../kit/classes.ts';
import styles from './thumbnail.module.css';

const painted = new WeakMap<Playable, HTMLCanvasElement>();

/** Thumbnails are painted one to a task, so that a page of them never delays input or a room's ticks. */
let queue: Promise<void> = Promise.resolve();

export function Thumbnail({ chamber, ...rest }: { chamber: Playable; class?: string | undefined }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    const show = (): void => {
      if (canvas.current === null) return;
      const picture = painted.get(chamber) ?? paintThumbnail(chamber.level, seatsOf(chamber));
      painted.set(chamber, picture);
      canvas.current.getContext('2d')?.drawImage(picture, 0, 0);
    };
    if (painted.has(chamber)) show();
    else queue = queue.then(() => new Promise((next) => setTimeout(next))).then(show);
  }, [chamber]);
  return <canvas key={chamber.id} ref={canvas} class={classes(styles.thumbnail, rest.class)} {...THUMBNAIL} />;
}
