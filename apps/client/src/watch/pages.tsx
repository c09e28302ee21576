import type { Controls } from '../controls/controls.ts';
import type { Navigator, Screen } from '../navigator.ts';
import { Spectator } from './spectator.ts';
import { WatchScreen } from './watch-screen.tsx';

/** The screen for `/r/CODE?watch`. */
export async function watchScreen(navigator: Navigator, { showsArcs }: Controls): Promise<Screen> {
  const spectator = await Spectator.enter(navigator.roomCode ?? '');
  if ('remedy' in spectator) return { kind: 'trouble', trouble: spectator };
  return { kind: 'page', source: spectator, view: <WatchScreen {...{ spectator, navigator, showsArcs }} /> };
}
