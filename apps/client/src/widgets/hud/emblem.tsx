import type { JSX } from 'preact';
import { EMBLEMS, isEmblem } from '../../engine/render/art/emblems.ts';
import { css } from '../../engine/render/art/palette.ts';
import styles from './emblem.module.css';

/** The shape that stands for a colour, or for day or night. Any other name has none. */
export function Emblem({ name }: { name: string }): JSX.Element | null {
  if (!isEmblem(name)) return null;
  const { path, tint } = EMBLEMS[name];
  return (
    <svg class={styles.emblem} viewBox="-.5 -.5 1 1" aria-hidden="true">
      <path d={path} fill={css(tint)} transform="scale(1 -1)" />
    </svg>
  );
}
