import type { JSX } from 'preact';
import { css, familyOf } from '../../engine/render/art/palette.ts';
import styles from './seat-dot.module.css';

/** A seat's number on its robot's colour, as it is over the robot's head. */
export function SeatDot({ seat }: { seat: number }): JSX.Element {
  return (
    <i class={styles.dot} style={{ background: css(familyOf(seat).robot) }}>
      {seat + 1}
    </i>
  );
}
