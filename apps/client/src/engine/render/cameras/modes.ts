import type { Grid } from '@throughline/sim';
import type { Settings } from '../../settings/settings.ts';
import { type Camera, type CameraController, chamberCamera, fitOf, isPhone, type Screen } from './camera.ts';
import { CarriedController } from './carried.ts';
import { FollowController } from './follow.ts';
import { Kicked } from './kick.ts';

export type CameraMode = Exclude<Settings['camera'], 'auto'>;

/**
 * Pixels of the page to the metre under which a whole chamber is too small to read. Phones are held closer, and an
 * upright one is only for spectating.
 */
const READABLE = { desk: 21, phone: 13, uprightPhone: 7, touchTablet: 14 };

function leastScaleOn(screen: Screen): number {
  if (!isPhone(screen)) return screen.playfield ? READABLE.touchTablet : READABLE.desk;
  return screen.width > screen.height ? READABLE.phone : READABLE.uprightPhone;
}

/** `seats` is how many robots are played on this machine. With none there is nobody to follow. */
export function cameraModeFor(
  { camera, reducedMotion }: Pick<Settings, 'camera' | 'reducedMotion'>,
  grid: Grid,
  screen: Screen,
  seats: number,
): CameraMode {
  if (seats === 0) return 'chamber';
  // The carried camera follows exactly one robot, and with reduced motion it would flip the whole screen in one frame.
  if (camera !== 'auto' && (camera !== 'carried' || (seats === 1 && !reducedMotion))) return camera;
  return fitOf(grid, screen) >= leastScaleOn(screen) * screen.ratio ? 'chamber' : 'follow';
}

/** Without `isSmooth`, a camera jumps to its place and is never kicked. */
export function makeController(
  name: CameraMode,
  grid: Grid,
  screen: Screen,
  isSmooth: boolean,
  isWide = false,
): CameraController {
  const steady = {
    follow: () => new FollowController(grid, screen, isSmooth, isWide),
    carried: () => new CarriedController(screen),
    chamber: () => fixedAt(chamberCamera(grid, screen)),
  }[name]();
  return isSmooth ? new Kicked(steady, screen) : steady;
}

const fixedAt = (camera: Camera): CameraController => ({ pixelsPerMetre: camera.pixelsPerMetre, update: () => camera });
