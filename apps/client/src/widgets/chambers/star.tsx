import { Star as StarIcon } from 'lucide-preact';
import type { JSX } from 'preact';
import { classes } from '../../kit/classes.ts';
import styles from './star.module.css';

/** Filled for par or better, and hollow otherwise, so that it reads without its colour. */
export function Star({ isEarned, ...rest }: { isEarned: boolean; class?: string | undefined }): JSX.Element {
  return (
    <StarIcon
      class={classes(styles.star, rest.class)}
      role="img"
      aria-label={isEarned ? 'Par met' : 'Par not met'}
      data-is-earned={isEarned}
    />
  );
}
