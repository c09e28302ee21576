import { effect, type Signal, useSignal } from '@preact/signals';
import { useLayoutEffect } from 'preact/hooks';
import type { Controls } from '../../engine/input/controls.ts';
import type { Game } from '../../session/game.ts';
import type { Result } from './campaign/use-result.ts';

export type Panel =
  'menu' | 'settings' | 'room' | 'chambers' | 'hint' | 'solution' | 'finish' | 'ending' | 'ranking' | 'board';

/** Milliseconds from solving to the finish screen: time to see the confetti, and to let go of the jump key. */
const FINISH_DELAY_MS = 1200;

/** These panels have nothing to do with the chamber, so they stay open whatever happens in it. */
const isLasting = (panel: Panel): boolean => panel === 'menu' || panel === 'settings' || panel === 'room';

/** The panels that are open over a game. They pause it if it is local, and come and go as chambers end and begin. */
export function usePanels(game: Game, result: Result | null, controls: Controls): Signal<readonly Panel[]> {
  const open = useSignal<readonly Panel[]>([]);
  const pauseIfOpen = (): void => {
    const panels = open.value;
    game.setPaused?.(panels.some((panel) => panel !== 'finish'));
    if (panels.length > 0) controls.release();
  };
  useLayoutEffect(() => effect(pauseIfOpen), [game]);
  useLayoutEffect(() => {
    open.value = open.value.filter(isLasting);
    if (result === null) return;
    const timer = setTimeout(() => {
      // The finish screen must not take the focus from someone who is typing.
      if (open.value.length === 0 && !document.activeElement?.matches('input')) open.value = ['finish'];
    }, FINISH_DELAY_MS);
    return () => clearTimeout(timer);
  }, [game, game.playing, result]);
  useLayoutEffect(() => {
    if (game.score === null) open.value = open.value.filter((panel) => panel !== 'ranking' && panel !== 'board');
  }, [game.score === null]);
  return open;
}
