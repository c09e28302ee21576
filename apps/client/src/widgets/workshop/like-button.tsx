import { useSignal } from '@preact/signals';
import { type LevelDetails, WORKSHOP_API } from '@throughline/netcode/community';
import { Heart } from 'lucide-preact';
import type { JSX } from 'preact';
import { Icon } from '../../kit/icon.tsx';
import { callApi } from '../../session/community/api.ts';
import { useAction } from '../../session/community/use-action.ts';
import styles from './like-button.module.css';

/** Give it the level's id as its key. */
export function LikeButton({
  level,
}: {
  level: Pick<LevelDetails, 'id' | 'likes' | 'isLiked' | 'isOwn'>;
}): JSX.Element {
  const [changed, { run, error }] = [useSignal<{ likes: number; isLiked: boolean } | null>(null), useAction()];
  const { likes, isLiked } = changed.value ?? level;
  const toggle = async (): Promise<void> => {
    changed.value = { ...(await callApi(WORKSHOP_API.like, { id: level.id, isLiked: !isLiked })), isLiked: !isLiked };
  };
  return (
    <button
      type="button"
      class={styles.like}
      aria-label="Like"
      aria-description={error ?? `${likes} so far`}
      aria-pressed={isLiked}
      disabled={level.isOwn}
      title={error ?? (level.isOwn ? 'Others can like your level' : 'Like')}
      // The second click of a double click would take the like back.
      onClick={({ detail }) => detail < 2 && run(toggle)}
    >
      <Icon icon={Heart} /> {error ? 'Not saved' : likes}
    </button>
  );
}
