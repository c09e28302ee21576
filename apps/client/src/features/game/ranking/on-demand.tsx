// Where a solve stands on the boards. Its code is fetched with the first solve that has any.

import { signal } from '@preact/signals';
import { isChamber } from '@throughline/campaign';
import { parseWorkshopLevelId } from '@throughline/netcode';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { hasCommunity } from '../../../session/community/is-on.ts';
import type { Game } from '../../../session/game.ts';
import type * as Parts from './parts.tsx';
import type { RankingProps } from './use-standing.ts';

const loaded = signal<typeof Parts | null>(null);

/** Whether a game is solved, on a level that has boards. The HUD calls it too, so the code is here before the finish screen. */
export function useIsRanked({ playing, score }: Game): boolean {
  const isRanked =
    score !== null && (isChamber(playing) || parseWorkshopLevelId(playing.id) !== null) && hasCommunity();
  useEffect(() => {
    if (!isRanked) return;
    import('./parts.tsx').then(
      (parts) => {
        loaded.value = parts;
      },
      (error) => console.warn('The leaderboards could not be loaded.', error),
    );
  }, [isRanked]);
  return isRanked;
}

/** One part of a solved game's ranking. */
export function Ranking({ part, ...props }: RankingProps & { part: keyof typeof Parts }): JSX.Element | null {
  const [isRanked, Part] = [useIsRanked(props.game), loaded.value?.[part]];
  return isRanked && Part ? <Part {...props} /> : null;
}
