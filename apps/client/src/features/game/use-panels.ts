import { type Signal, useSignal, useSignalEffect } from '@preact/signals';
import { useLayoutEffect } from 'preact/hooks';
import type { Controls } from '../../engine/input/controls.ts';
import { OfflineGame } from '../../session/local/offline-game.ts';
import type { OnlineSeat } from '../../session/online/online-seat.ts';
import { parFor } from '../../session/progress/pars.ts';
import type { Result } from './campaign/use-result.ts';
import type { Panel } from './panels.tsx';

/** Milliseconds from solving to the finish screen: time to see the confetti, and to let go of the jump key. */
const CHEER_MS = 1200;

/** These have nothing to do with the chamber, so they stay open whatever happens in it. */
const isLasting = (panel: Panel): boolean => panel === 'menu' || panel === 'settings' || panel === 'room';

/** The panels that are open over a game. They pause it if it is local, and come and go as chambers end and begin. */
export function usePanels(
  game: OfflineGame | OnlineSeat,
  result: Result | null,
  controls: Controls,
): Signal<readonly Panel[]> {
  const open = useSignal<readonly Panel[]>([]);
  useSignalEffect(() => {
    const panels = open.value;
    if (game instanceof OfflineGame) game.isPaused = panels.some((panel) => panel !== 'finish');
    if (panels.length > 0) controls.release();
  });
  useLayoutEffect(() => {
    open.value = open.value.filter(isLasting);
    if (result === null) return;
    // Asked for now, it is there when the finish screen is.
    parFor(result.chamber);
    const timer = setTimeout(() => {
      // It must not take the keys from someone who is typing.
      if (open.value.length === 0 && !document.activeElement?.matches('input')) open.value = ['finish'];
    }, CHEER_MS);
    return () => clearTimeout(timer);
  }, [game.playing, result]);
  return open;
}
