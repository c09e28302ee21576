import {
  add,
  addTimes,
  clamp,
  distance,
  dot,
  facingVector,
  type Link,
  limitLength,
  linksBetween,
  mapDirection,
  mapPoint,
  mapVector,
  type Scene,
  type SceneBody,
  sub,
  times,
  vec,
  wrapAngle,
  ZERO,
} from '@throughline/sim';
import {
  axesOf,
  type Camera,
  type CameraController,
  type CameraWish,
  cameraAt,
  fieldOf,
  type Pose,
  type Screen,
} from './camera.ts';
import { closeScaleOf } from './follow.ts';
import { LookAhead } from './look-ahead.ts';
import { LONGEST_FRAME, SmoothDamp } from './smooth-damp.ts';

/** Seconds by which the camera trails the robot, and by which its roll and zoom trail the robot's gravity and size. */
const LAG = { pan: 0.12, turn: 0.3 };

/** The share of the screen's shorter side by which the camera may trail, however fast the robot falls. */
const MAX_TRAIL = 0.04;

/** The share of the screen's height by which the robot sits below its middle. There is more to see above a floor. */
const HEADROOM = 0.08;

/**
 * Radians, and seconds. A floor pair leaves the picture upside down, and a bobbing robot soon turns it back. So the camera
 * waits for the robot to land, instead of tumbling.
 */
const [UPSIDE_DOWN, BOB_SECONDS] = [3, 2.5];

/** Crossings in one frame that the camera follows. Past that the picture is a blur anyway. */
const MAX_CROSSINGS = 16;

/** The pose that shows the same picture from the far side of a portal. */
export function poseThrough(pose: Pose, link: Link): Pose {
  const { centre, pixelsPerMetre, mirrored } = pose;
  const right = mapDirection(link, axesOf(pose).right);
  const isMirrored = mirrored !== link.flips;
  return {
    centre: mapPoint(link.transform, centre),
    pixelsPerMetre: pixelsPerMetre / link.scale,
    roll: Math.atan2(-right.y, isMirrored ? -right.x : right.x),
    mirrored: isMirrored,
  };
}

/**
 * A camera that goes through portals with the robot, then eases upright and back to its usual zoom. It stays mirrored.
 */
export class CarriedController implements CameraController {
  readonly pixelsPerMetre: number;
  private readonly damped = {
    x: new SmoothDamp(0),
    y: new SmoothDamp(0),
    roll: new SmoothDamp(0),
    zoom: new SmoothDamp(0),
  };
  private readonly lookAhead: LookAhead;
  private mirrored = false;
  private crossedAt = -Infinity;
  /** Where the robot was on the last frame, as seen from its present side of the portals. */
  private lastPlace = ZERO;
  private seen: { readonly body: SceneBody; readonly startTick: number; readonly at: number } | null = null;

  constructor(private readonly screen: Screen) {
    // The wide scale, because in this camera's levels players need to see what lies beyond the door frames.
    this.pixelsPerMetre = closeScaleOf(screen, true);
    this.lookAhead = new LookAhead(screen);
  }

  update(scene: Scene, [seat]: readonly number[], now: number, { isPointing }: CameraWish = {}): Camera {
    const body = scene.bodies.find(({ id }) => id === seat);
    if (body === undefined) return cameraAt(this.pose, this.screen);
    const seen = this.seen?.startTick === scene.startTick ? this.seen : null;
    if (seen?.body.id === body.id) this.followCrossings(seen.body, body, scene);
    this.mirrored = body.mirrored;
    if (seen && seen.body.crossings !== body.crossings) this.crossedAt = now;
    this.seen = { body, startTick: scene.startTick, at: now };

    const { x, y, roll, zoom } = this.damped;
    const [seconds, ease] = [clamp(now - (seen?.at ?? now), 0, LONGEST_FRAME), Number(seen !== null)];
    const down = facingVector(body.down);
    const upright = -Math.PI / 2 - Math.atan2(down.y, this.mirrored ? -down.x : down.x);
    const turn = wrapAngle(upright - roll.value);
    const robot = scene.robots.find((robot) => robot.seat === seat);
    const isAloft = robot?.grounded === false;
    const waits = seen !== null && Math.abs(turn) > UPSIDE_DOWN && isAloft && now - this.crossedAt < BOB_SECONDS;
    roll.toward(roll.value + (waits ? 0 : turn), ease * LAG.turn, seconds);
    zoom.toward(-Math.log(body.scale), ease * LAG.turn, seconds);

    // The limit only stops the camera falling further behind, so that swapping robots is still a pan.
    const wasBehind = distance(vec(x.value, y.value), seen?.body.id === body.id ? this.lastPlace : body.position);
    const smoothed = vec(
      x.toward(body.position.x, ease * LAG.pan, seconds),
      y.toward(body.position.y, ease * LAG.pan, seconds),
    );
    const maxTrail = (MAX_TRAIL * Math.min(this.screen.width, this.screen.height)) / this.pose.pixelsPerMetre;
    const held = add(body.position, limitLength(sub(smoothed, body.position), Math.max(maxTrail, wasBehind)));
    [x.value, y.value] = [held.x, held.y];
    this.lastPlace = body.position;

    // The look-ahead is kept in screen coordinates, so a crossing leaves it as it was.
    const { pose } = this;
    const [{ right, up }, aim] = [axesOf(pose), robot?.aim ?? ZERO];
    const ahead = this.lookAhead.toward(vec(dot(aim, right), dot(aim, up)), isPointing ? 0 : seconds);
    const pixels = addTimes(times(right, ahead.x), up, ahead.y + HEADROOM * fieldOf(this.screen).height);
    return cameraAt({ ...pose, centre: addTimes(pose.centre, pixels, 1 / pose.pixelsPerMetre) }, this.screen);
  }

  private get pose(): Pose {
    const { x, y, roll, zoom } = this.damped;
    const pixelsPerMetre = this.pixelsPerMetre * Math.exp(zoom.value);
    return { centre: vec(x.value, y.value), pixelsPerMetre, roll: roll.value, mirrored: this.mirrored };
  }

  private followCrossings(was: SceneBody, is: SceneBody, { portals }: Scene): void {
    const links = linksBetween(was, is, portals, MAX_CROSSINGS);
    // After a teleport the camera may start any distance behind, so that it pans to the robot.
    if (links === null) this.lastPlace = is.position;
    for (const link of links ?? []) {
      const { x, y, roll, zoom } = this.damped;
      const [pose, drift] = [poseThrough(this.pose, link), mapVector(link.transform, vec(x.speed, y.speed))];
      [x.value, y.value, x.speed, y.speed] = [pose.centre.x, pose.centre.y, drift.x, drift.y];
      [roll.value, zoom.value, this.mirrored] = [
        pose.roll,
        Math.log(pose.pixelsPerMetre / this.pixelsPerMetre),
        pose.mirrored,
      ];
      this.lastPlace = mapPoint(link.transform, this.lastPlace);
    }
  }
}
