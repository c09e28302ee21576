import { dot, type Vec, vec } from '@throughline/sim';
import { fieldOf, type Screen } from './camera.ts';
import { SmoothDamp } from './smooth-damp.ts';

/** The share of the screen's width or height by which a camera looks ahead. */
const REACH = 0.11;

/** The cosine of the turn that an aim may make without moving the camera: 40°, so that a wall keeps still to be shot. */
const STEADY = 0.77;

/** Seconds for which an aim must stay turned before the camera follows, and by which it then trails. */
const [TURN_DELAY, LAG] = [0.5, 0.7];

/** How far a camera looks ahead along a robot's aim. It ignores a quick shot behind, and small corrections. */
export class LookAhead {
  private heading: Vec | null = null;
  private turnedFor = 0;
  private readonly damped = { x: new SmoothDamp(0), y: new SmoothDamp(0) };

  constructor(private readonly screen: Screen) {}

  /** `aim` is a unit vector on the screen, or zero to look nowhere. The result is in pixels, and y is up in both. */
  toward(aim: Vec, seconds: number): Vec {
    const lag = this.heading === null ? 0 : LAG;
    this.heading ??= aim;
    this.turnedFor = dot(aim, this.heading) < STEADY ? this.turnedFor + seconds : 0;
    if (this.turnedFor > TURN_DELAY) this.heading = aim;
    const { width, height } = fieldOf(this.screen);
    return vec(
      this.damped.x.toward(REACH * width * this.heading.x, lag, seconds),
      this.damped.y.toward(REACH * height * this.heading.y, lag, seconds),
    );
  }
}
