import type { LevelVersion } from '@throughline/netcode';
import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { classes } from '../../kit/classes.ts';
import { usePlayable } from '../../session/workshop/playables.ts';
import { Thumbnail } from '../chambers/thumbnail.tsx';
import styles from './cards.module.css';

/** A level's thumbnail. The level is fetched and drawn only once it comes into view. */
export function LevelPicture({ level, ...rest }: { level: LevelVersion; class?: string | undefined }): JSX.Element {
  const [frame, [isSeen, setSeen]] = [useRef<HTMLSpanElement>(null), useState(false)];
  useEffect(() => {
    const observer = new IntersectionObserver((entries) => entries.some((one) => one.isIntersecting) && setSeen(true));
    if (frame.current) observer.observe(frame.current);
    return () => observer.disconnect();
  }, []);
  const playable = usePlayable(isSeen ? level : null);
  return (
    <span ref={frame} class={classes(styles.picture, rest.class)}>
      {playable && <Thumbnail chamber={playable} />}
    </span>
  );
}
