import {
  type CrossingRecord,
  direction,
  dot,
  facingVector,
  type GameEvent,
  linksBetween,
  mapDirection,
  type Scene,
  type Vec,
  wrapAngle,
} from '@throughline/sim';
import { familyOf, portalColour } from '../art/palette.ts';

/** A robot's animation state, which depends on earlier frames. */
export interface RobotAnimation {
  seconds: number;
  /** From 0 to 1: how flat a landing has pressed it, and how far a shot has kicked the gun. */
  squash: number;
  recoil: number;
  gunColour: number;
  /** Metres that it has walked to its own right, at full size. Its legs follow this, so that its feet never skate. */
  stride: number;
  /** Where it looks. A portal turns this with the rest of the robot, and it then swings back to the player's aim. */
  gaze: Vec;
  /** Falls from 1 at a crossing to 0, as the gaze swings back to the aim. */
  gazeLag: number;
  seen: CrossingRecord;
}

/** m/s. A landing this hard squashes a robot all the way. */
export const HARD_LANDING = 15;

/** Seconds for the animation of a landing, a shot or a crossing to fade. */
const RECOVERY = 0.2;

/** Keeps each robot's animation state from frame to frame. Times are in seconds. */
export class RobotAnimator {
  private readonly bySeat = new Map<number, RobotAnimation>();

  of(seat: number): RobotAnimation {
    return this.bySeat.get(seat) as RobotAnimation;
  }

  update(scene: Scene, events: readonly GameEvent[], now: number): void {
    for (const { seat, aim, grounded } of scene.robots) {
      const body = scene.bodies.find(({ id }) => id === seat);
      if (body === undefined) continue;
      const calm = { squash: 0, recoil: 0, stride: 0, gazeLag: 0 };
      const animation = this.bySeat.get(seat) ?? {
        ...calm,
        seconds: now,
        gunColour: familyOf(seat).robot,
        gaze: aim,
        seen: body,
      };
      this.bySeat.set(seat, animation);

      const seconds = now - animation.seconds;
      const fade = (amount: number): number => Math.max(0, amount - seconds / RECOVERY);
      const link = linksBetween(animation.seen, body, scene.portals)?.[0];
      const [gaze, gazeLag] = link ? [mapDirection(link, animation.gaze), 1] : [animation.gaze, animation.gazeLag];
      const pace = grounded
        ? (dot(body.velocity, facingVector(body.down + 2)) / body.scale) * (body.mirrored ? -1 : 1)
        : 0;
      Object.assign(animation, {
        seconds: now,
        squash: fade(animation.squash),
        recoil: fade(animation.recoil),
        stride: animation.stride + pace * seconds,
        gaze: gazeLag > 0 ? turnToward(gaze, aim, 1 - fade(gazeLag) / gazeLag) : aim,
        gazeLag: fade(gazeLag),
        seen: body,
      });
    }
    for (const event of events) {
      const animation = 'body' in event ? this.bySeat.get(event.body) : undefined;
      if (animation && event.type === 'land') animation.squash = Math.min(1, event.speed / HARD_LANDING);
      if (animation && event.type === 'throw') animation.recoil = 1;
      if (animation && event.type === 'shot')
        Object.assign(animation, { recoil: 1, gunColour: portalColour(event.body, event.portal) });
    }
  }
}

function turnToward(from: Vec, to: Vec, share: number): Vec {
  const start = Math.atan2(from.y, from.x);
  return direction(start + share * wrapAngle(Math.atan2(to.y, to.x) - start));
}
