import { addTimes, clamp, type Grid, type Vec, vec } from '@throughline/sim';
import {
  type Camera,
  type CameraController,
  cameraAt,
  chamberCamera,
  fitOf,
  type Pose,
  type Screen,
} from './camera.ts';
import { closeScaleOf } from './follow.ts';

/** One pan and zoom of the free camera. Both vectors are in the page's pixels, with y up. */
export interface PanZoom {
  /** How far the picture is dragged. */
  readonly drag: Vec;
  /** The factor by which it then grows. */
  readonly zoom: number;
  /** The spot that stays still as it grows, from the middle of the screen. */
  readonly about: Vec;
}

/** The limits of zoom: out, as a share of the scale that fits the chamber, and in, as a multiple of the art's scale. */
const ZOOM = { out: 0.5, in: 2.5 };

/** The pose in which a screen's shorter side shows as much as that of another screen's `camera` does. */
export function poseLike(camera: Camera, { width, height }: Screen): Pose {
  const { left, bottom, right, top } = camera.box;
  return { ...camera, pixelsPerMetre: Math.min(width, height) / Math.min(right - left, top - bottom) };
}

/** An upright camera that a spectator pans and zooms. Its centre stays within the chamber, so that nobody gets lost. */
export class FreeController implements CameraController {
  readonly pixelsPerMetre: number;
  private centre: Vec;
  private scale: number;

  constructor(
    private readonly grid: Grid,
    private readonly screen: Screen,
    from: Pose = chamberCamera(grid, screen),
  ) {
    this.pixelsPerMetre = Math.max(closeScaleOf(screen), fitOf(grid, screen));
    this.centre = from.centre;
    this.scale = from.pixelsPerMetre;
  }

  move({ drag, zoom, about }: PanZoom): void {
    const { grid, screen } = this;
    const scale = clamp(this.scale * zoom, ZOOM.out * fitOf(grid, screen), ZOOM.in * this.pixelsPerMetre);
    const dragged = addTimes(this.centre, drag, -screen.ratio / this.scale);
    const { x, y } = addTimes(dragged, about, screen.ratio * (1 / this.scale - 1 / scale));
    this.centre = vec(clamp(x, 0, grid.width), clamp(y, 0, grid.height));
    this.scale = scale;
  }

  update(): Camera {
    return cameraAt({ centre: this.centre, pixelsPerMetre: this.scale, roll: 0, mirrored: false }, this.screen);
  }
}
