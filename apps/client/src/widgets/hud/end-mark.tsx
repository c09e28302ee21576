import type { End } from '@throughline/sim';
import type { JSX } from 'preact';
import { css, portalColour } from '../../engine/render/art/palette.ts';
import { classes } from '../../kit/classes.ts';
import styles from './end-mark.module.css';

/** One end of a player's pair: a disc or a diamond, so that it reads without its colour. */
export function EndMark({ seat, end }: { seat: number; end: End }): JSX.Element {
  return (
    <i
      class={classes(styles.end, end === 1 && styles.diamond)}
      data-end={end}
      style={{ background: css(portalColour(seat, end)) }}
    />
  );
}
