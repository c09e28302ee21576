import type { Controls } from '../controls/controls.ts';
import type { Navigator, Screen } from '../navigator.ts';
import { RoomList } from './room-list.tsx';
import { Spectator } from './spectator.ts';
import { WatchScreen } from './watch-screen.tsx';

/** The screen for `/rooms` or `/r/CODE?watch`. */
export async function watchScreen(navigator: Navigator, { showsArcs }: Controls): Promise<Screen> {
  if (navigator.roomCode === null) return { kind: 'page', view: <RoomList navigator={navigator} /> };
  const spectator = await Spectator.enter(navigator.roomCode);
  if ('remedy' in spectator) return { kind: 'trouble', trouble: spectator };
  return { kind: 'page', source: spectator, view: <WatchScreen {...{ spectator, navigator, showsArcs }} /> };
}
