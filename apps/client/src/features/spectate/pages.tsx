import type { Controls } from '../../engine/input/controls.ts';
import { Spectator } from '../../session/online/spectator.ts';
import type { Router, Screen } from '../../session/router.ts';
import { SpectatorScreen } from './spectator-screen.tsx';

/** The screen for `/r/CODE?watch`. */
export async function watchScreen(router: Router, { showsArcs }: Controls): Promise<Screen> {
  const spectator = await Spectator.enter(router.roomCode ?? '');
  if ('remedy' in spectator) return { kind: 'error', connectionError: spectator };
  return { kind: 'page', source: spectator, view: <SpectatorScreen {...{ spectator, router, showsArcs }} /> };
}
