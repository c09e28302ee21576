import { type Playable, seatsOf } from '@throughline/campaign';
import type { JSX } from 'preact';
import { THUMBNAIL, thumbnailOf } from '../../engine/render/view/stills.ts';
import { classes } from '../../kit/classes.ts';
import styles from './thumbnail.module.css';
import { useStill } from './use-still.ts';

const painted = new WeakMap<Playable, HTMLCanvasElement>();

export function Thumbnail({ chamber, ...rest }: { chamber: Playable; class?: string | undefined }): JSX.Element {
  const canvas = useStill(chamber, () => thumbnailOf(chamber.level, seatsOf(chamber)), painted);
  return <canvas key={chamber.id} ref={canvas} class={classes(styles.thumbnail, rest.class)} {...THUMBNAIL} />;
}
