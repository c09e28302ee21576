import {
  add,
  addTimes,
  clamp,
  distance,
  facingVector,
  isOpen,
  type Link,
  limitLength,
  mapDirection,
  mapPoint,
  mapVector,
  partnerId,
  type Scene,
  type SceneBody,
  sub,
  vec,
  wrapAngle,
  ZERO,
} from '@throughline/sim';
import { type Camera, cameraAt, type Pose, type Rig, type Screen } from './camera.ts';
import { closeScaleOf } from './follow.ts';
import { Glide, LONGEST_FRAME } from './glide.ts';

/** Seconds by which the camera trails the robot, and by which its roll and zoom trail the robot's gravity and size. */
const LAG = { pan: 0.12, turn: 0.3 };

/** The share of the screen's shorter side by which the camera may trail, however fast the robot falls. */
const LEASH = 0.04;

/** The share of the screen's height by which the robot sits below its middle. There is more to see above a floor. */
const HEADROOM = 0.08;

/**
 * Radians, and seconds. A floor pair leaves the picture upside down, and a bobbing robot soon turns it back. So the camera
 * waits for the robot to land, instead of tumbling.
 */
const [UPSIDE_DOWN, BOB_SECONDS] = [3, 2.5];

/** Crossings in one frame that the camera follows. Past that the picture is a blur anyway. */
const MAX_CROSSINGS = 16;

/** The pose that shows, beyond a portal, just what this one shows before it. */
export function poseThrough({ centre, pixelsPerMetre, roll, mirrored }: Pose, link: Link): Pose {
  // The way in the level that is "right" on the screen, which the portal carries like any other.
  const right = mapDirection(link, vec((mirrored ? -1 : 1) * Math.cos(roll), -Math.sin(roll)));
  const isMirrored = mirrored !== link.flips;
  return {
    centre: mapPoint(link.transform, centre),
    pixelsPerMetre: pixelsPerMetre / link.scale,
    roll: Math.atan2(-right.y, isMirrored ? -right.x : right.x),
    mirrored: isMirrored,
  };
}

function raised(pose: Pose, pixels: number): Pose {
  const up = vec((pose.mirrored ? -1 : 1) * Math.sin(pose.roll), Math.cos(pose.roll));
  return { ...pose, centre: addTimes(pose.centre, up, pixels / pose.pixelsPerMetre) };
}

/** Goes through portals with the robot, and then eases upright and back to the robot's usual size. A mirror stays. */
export class CarriedRig implements Rig {
  readonly pixelsPerMetre: number;
  private readonly glides = { x: new Glide(0), y: new Glide(0), roll: new Glide(0), zoom: new Glide(0) };
  private mirrored = false;
  private crossedAt = -Infinity;
  /** Where the robot was on the last frame, as seen from its present side of the portals. */
  private lastPlace = ZERO;
  private seen: { readonly body: SceneBody; readonly startTick: number; readonly at: number } | null = null;

  constructor(private readonly screen: Screen) {
    this.pixelsPerMetre = closeScaleOf(screen);
  }

  aim(scene: Scene, [seat]: readonly number[], now: number): Camera {
    const body = scene.bodies.find(({ id }) => id === seat);
    if (body === undefined) return cameraAt(this.pose, this.screen);
    const seen = this.seen?.startTick === scene.startTick ? this.seen : null;
    if (seen?.body.id === body.id) this.followCrossings(seen.body, body, scene);
    this.mirrored = body.mirrored;
    if (seen && seen.body.crossings !== body.crossings) this.crossedAt = now;
    this.seen = { body, startTick: scene.startTick, at: now };

    const { x, y, roll, zoom } = this.glides;
    const [seconds, ease] = [clamp(now - (seen?.at ?? now), 0, LONGEST_FRAME), Number(seen !== null)];
    const down = facingVector(body.down);
    const upright = -Math.PI / 2 - Math.atan2(down.y, this.mirrored ? -down.x : down.x);
    const turn = wrapAngle(upright - roll.value);
    const isAloft = scene.robots.find((robot) => robot.seat === seat)?.grounded === false;
    const waits = seen !== null && Math.abs(turn) > UPSIDE_DOWN && isAloft && now - this.crossedAt < BOB_SECONDS;
    roll.toward(roll.value + (waits ? 0 : turn), ease * LAG.turn, seconds);
    zoom.toward(-Math.log(body.scale), ease * LAG.turn, seconds);

    // The leash only ever stops the camera falling further behind, so that swapping robots is still a pan.
    const wasBehind = distance(vec(x.value, y.value), seen?.body.id === body.id ? this.lastPlace : body.position);
    const glided = vec(
      x.toward(body.position.x, ease * LAG.pan, seconds),
      y.toward(body.position.y, ease * LAG.pan, seconds),
    );
    const leash = (LEASH * Math.min(this.screen.width, this.screen.height)) / this.pose.pixelsPerMetre;
    const held = add(body.position, limitLength(sub(glided, body.position), Math.max(leash, wasBehind)));
    [x.value, y.value] = [held.x, held.y];
    this.lastPlace = body.position;
    return cameraAt(raised(this.pose, HEADROOM * this.screen.height), this.screen);
  }

  private get pose(): Pose {
    const { x, y, roll, zoom } = this.glides;
    const pixelsPerMetre = this.pixelsPerMetre * Math.exp(zoom.value);
    return { centre: vec(x.value, y.value), pixelsPerMetre, roll: roll.value, mirrored: this.mirrored };
  }

  /** A corrected prediction can also take a crossing back. */
  private followCrossings(was: SceneBody, is: SceneBody, { portals }: Scene): void {
    const count = is.crossings - was.crossings;
    const id = count > 0 ? is.lastPortal : partnerId(was.lastPortal ?? 0);
    const link = portals.filter(isOpen).find((portal) => portal.id === id)?.link;
    for (let left = link ? Math.min(Math.abs(count), MAX_CROSSINGS) : 0; link && left > 0; left--) {
      const { x, y, roll, zoom } = this.glides;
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
