import type { Grid } from '@throughline/sim';
import type { Settings } from '../../settings/settings.ts';
import { type CameraController, chamberCamera, fitOf, isPhone, type Screen } from './camera.ts';
import { CarriedController } from './carried.ts';
import { FollowController } from './follow.ts';

export type CameraMode = Exclude<Settings['camera'], 'auto'>;

/**
 * Pixels of the page to the metre under which a whole chamber is too small to read. Phones are held closer, and an
 * upright one is only for spectating. A finger can aim only at what is on the screen, so touch controls accept less.
 */
const READABLE = { desk: 19, phone: 12, uprightPhone: 7, touchTablet: 12, touchPhone: 8 };

function leastScaleOn(screen: Screen): number {
  if (!isPhone(screen)) return screen.playfield ? READABLE.touchTablet : READABLE.desk;
  if (screen.playfield) return READABLE.touchPhone;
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

export function makeController(
  name: CameraMode,
  grid: Grid,
  screen: Screen,
  isSmooth: boolean,
  isWide = false,
): CameraController {
  if (name === 'follow') return new FollowController(grid, screen, isSmooth, isWide);
  if (name === 'carried') return new CarriedController(screen);
  const camera = chamberCamera(grid, screen);
  return { pixelsPerMetre: camera.pixelsPerMetre, update: () => camera };
}
