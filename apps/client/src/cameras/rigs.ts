import type { Grid } from '@throughline/sim';
import type { Settings } from '../settings/settings.ts';
import { chamberCamera, fitOf, isPhone, type Rig, type Screen } from './camera.ts';
import { CarriedRig } from './carried.ts';
import { FollowRig } from './follow.ts';

export type RigName = Exclude<Settings['camera'], 'auto'>;

/**
 * Pixels of the page to the metre under which a whole chamber is too small. A phone is held closer, and there the rock
 * beside a chamber is where the thumbs go. Held upright, it is only for watching.
 */
const READABLE = { desk: 19, phone: 12, uprightPhone: 7 };

/** `seats` is how many robots are played on this machine. With none there is nobody to follow. */
export function rigNameFor(
  { camera, reducedMotion }: Pick<Settings, 'camera' | 'reducedMotion'>,
  grid: Grid,
  screen: Screen,
  seats: number,
): RigName {
  if (seats === 0) return 'chamber';
  // Only one robot can carry a camera, and with no glides it would flip the whole screen at a stroke.
  if (camera !== 'auto' && (camera !== 'carried' || (seats === 1 && !reducedMotion))) return camera;
  const least = !isPhone(screen)
    ? READABLE.desk
    : screen.width > screen.height
      ? READABLE.phone
      : READABLE.uprightPhone;
  return fitOf(grid, screen) >= least * screen.ratio ? 'chamber' : 'follow';
}

export function makeRig(name: RigName, grid: Grid, screen: Screen, isSmooth: boolean, isWide = false): Rig {
  if (name === 'follow') return new FollowRig(grid, screen, isSmooth, isWide);
  if (name === 'carried') return new CarriedRig(screen);
  const camera = chamberCamera(grid, screen);
  return { pixelsPerMetre: camera.pixelsPerMetre, aim: () => camera };
}
