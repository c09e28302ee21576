import { effect, untracked, useSignal } from '@preact/signals';
import { type Chamber, isChamber, type Score } from '@throughline/campaign';
import { useLayoutEffect } from 'preact/hooks';
import type { Game } from '../../../session/game.ts';
import { bestOf, recordScore } from '../../../session/progress/progress.ts';

/** A solved chamber, with the player's best from before this run. */
export interface Result {
  readonly chamber: Chamber;
  readonly score: Score;
  readonly before: Score | undefined;
}

/** Records each chamber that is solved in this game, and gives its result until play moves on. */
export function useResult(game: Game): Result | null {
  const result = useSignal<Result | null>(null);
  const follow = (): void => {
    const { playing: chamber, score } = game;
    if (score === null || !isChamber(chamber)) {
      result.value = null;
    } else if (result.peek()?.chamber !== chamber) {
      result.value = { chamber, score, before: untracked(() => bestOf(chamber)) };
      if (!game.isLatecomer) recordScore(chamber, score);
    }
  };
  useLayoutEffect(() => effect(follow), [game]);
  return result.value;
}
