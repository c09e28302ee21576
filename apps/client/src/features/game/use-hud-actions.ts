import { useLayoutEffect } from 'preact/hooks';
import type { Controls } from '../../engine/input/controls.ts';
import { canRewind } from '../../engine/input/device.ts';
import type { Game } from '../../session/game.ts';
import { clipSaver } from '../../widgets/video/clip-saver.tsx';

/** Handles the keys that act on the game and not on a robot, and pauses the game when its tab is hidden. */
export function useHudActions(game: Game, controls: Controls, showMenu: () => void): void {
  useLayoutEffect(() => {
    controls.onMenuAction = (action) => {
      if (action === 'menu') showMenu();
      else if (action === 'restart') game.answerOrRestart();
      else if (action === 'clip') void clipSaver.save(() => controls.onMenuAction !== null);
      else game.swap?.();
    };
    canRewind.value = game.kind === 'solo';
    const pauseIfHidden = (): void => {
      if (game.setPaused && document.hidden) showMenu();
    };
    document.addEventListener('visibilitychange', pauseIfHidden);
    return () => {
      controls.onMenuAction = null;
      canRewind.value = false;
      document.removeEventListener('visibilitychange', pauseIfHidden);
    };
  }, [game]);
}
