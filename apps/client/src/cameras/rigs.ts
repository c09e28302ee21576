import type { Grid } from '@throughline/sim';
import type { Settings } from '../settings/settings.ts';
import { chamberCamera, fitOf, type Rig, type Screen } from './camera.ts';
import { CarriedRig } from './carried.ts';
import { FollowRig } from './follow.ts';

export type RigName = Exclude<Settings['camera'], 'auto'>;

/** Pixels of the page to the metre under which a whole chamber is too small to aim in. */
const READABLE = 19;

/** `seats` is how many robots are played on this machine. With none there is nobody to follow, and only one can carry. */
export function rigNameFor(chosen: Settings['camera'], grid: Grid, screen: Screen, seats: number): RigName {
  if (seats === 0) return 'chamber';
  if (chosen === 'auto') return fitOf(grid, screen) >= READABLE * screen.ratio ? 'chamber' : 'follow';
  return chosen === 'carried' && seats > 1 ? 'follow' : chosen;
}

export function makeRig(name: RigName, grid: Grid, screen: Screen, isSmooth: boolean): Rig {
  if (name === 'follow') return new FollowRig(grid, screen, isSmooth);
  if (name === 'carried') return new CarriedRig(screen, isSmooth);
  const camera = chamberCamera(grid, screen);
  return { pixelsPerMetre: camera.pixelsPerMetre, aim: () => camera };
}
