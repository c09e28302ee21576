import { addTimes, clamp, type Scene, type SceneBody } from '@throughline/sim';
import { IMPACT, impactBetween } from '../art/impacts.ts';
import { axesOf, type Camera, type CameraController, type CameraWish, cameraAt, type Screen } from './camera.ts';

/** The most that a kick moves the picture, as a share of the screen's shorter side, and the seconds that it lasts. */
const KICK = { reach: 0.012, seconds: 0.3 };

/** Dips another camera's picture when one of the players' robots hits something hard. */
export class Kicked implements CameraController {
  readonly pixelsPerMetre: number;
  private seen: readonly SceneBody[] = [];
  private kick = { at: -Infinity, force: 0 };

  constructor(
    private readonly steady: CameraController,
    private readonly screen: Screen,
  ) {
    this.pixelsPerMetre = steady.pixelsPerMetre;
  }

  update(scene: Scene, seats: readonly number[], now: number, wish?: CameraWish): Camera {
    const own = scene.bodies.filter(({ id }) => seats.includes(id));
    for (const body of own) {
      const impact = impactBetween(this.seen.find(({ id }) => id === body.id) ?? body, body);
      if (impact >= IMPACT.hard) this.kick = { at: now, force: clamp(impact / IMPACT.dazing, 0, 1) };
    }
    this.seen = own;

    const [camera, age] = [this.steady.update(scene, seats, now, wish), (now - this.kick.at) / KICK.seconds];
    if (age >= 1) return camera;
    const reach = KICK.reach * Math.min(this.screen.width, this.screen.height) * this.kick.force;
    const pixels = reach * Math.sin(3 * Math.PI * age) * (1 - age) ** 2;
    return cameraAt(
      { ...camera, centre: addTimes(camera.centre, axesOf(camera).up, pixels / camera.pixelsPerMetre) },
      this.screen,
    );
  }
}
