import { isChamber, NARRATOR, type Playable } from '@throughline/campaign';
import { Navigation, X } from 'lucide-preact';
import type { JSX } from 'preact';
import { changeSettings, settings } from '../../../engine/settings/settings.ts';
import { Icon } from '../../../kit/icon.tsx';
import { useHasLasted } from '../../../kit/use-has-lasted.ts';
import { isSolved } from '../../../session/progress/progress.ts';
import styles from './story-line.module.css';

/** Milliseconds. A phone shows the chamber's goal first, for half of this. */
const SHOWN_MS = 20_000;

/** What the narrator says as an unsolved chamber begins. It never holds up play. */
export function StoryLine({ playing }: { playing: Playable }): JSX.Element | null {
  const line = isChamber(playing) ? playing.story : undefined;
  const isOver = useHasLasted(playing, SHOWN_MS);
  if (line === undefined || isOver || !settings.value.story || isSolved(playing)) return null;
  return (
    <aside key={playing.id} class={styles.story} aria-label="Story" data-tip>
      <b>
        <Icon icon={Navigation} /> {NARRATOR}
      </b>
      <p>{line}</p>
      <button type="button" aria-label="Skip the story" onClick={() => changeSettings({ story: false })}>
        <span>Skip story</span>
        <Icon icon={X} />
      </button>
    </aside>
  );
}
