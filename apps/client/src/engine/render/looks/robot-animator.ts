import {
  between,
  direction,
  distance,
  dot,
  facingVector,
  length,
  linksBetween,
  mapDirection,
  type Scene,
  type SceneBody,
  type SceneRobot,
  sub,
  toVec,
  unit,
  type Vec,
  wrapAngle,
} from '@throughline/sim';
import { isHidden } from '../../elements/registry.ts';
import { feltSpeed, IMPACT, impactBetween } from '../art/impacts.ts';
import { familyOf, portalColour } from '../art/palette.ts';
import type { RenderInput } from '../render-input.ts';
import type { ShownGesture } from '../shown-gesture.ts';
import { focusOf, type Mood, moodOf } from './moods.ts';

/** A robot's animation state, which depends on earlier frames. Times are in seconds. */
export interface RobotAnimation {
  seconds: number;
  /** The same clock, run at the robot's pace. */
  ownSeconds: number;
  /** Whether reduced motion holds it in one pose for each mood. */
  isStill: boolean;
  mood: Mood;
  gesture: ShownGesture | undefined;
  /** Where the other robot in a high five is. */
  partnerAt: Vec | undefined;
  /** From 0 to 1: how flat a landing has pressed it, and how far a shot has kicked the gun. */
  squash: number;
  recoil: number;
  gunColour: number;
  /** Metres that it has walked to its own right, at full size. Its legs follow this, so that its feet never skate. */
  stride: number;
  /** Where its gun points. A portal turns this with the rest of the robot, and it then swings back to the player's aim. */
  aim: Vec;
  /** Falls from 1 at a crossing to 0, as the gun swings back. */
  aimLag: number;
  /** Where its eyes point. It is under 1 long while they move from one thing to another. */
  gaze: Vec;
  /** When its player last did anything, when they last moved their aim, and when it was last hit hard. */
  activeAt: number;
  aimedAt: number;
  hitAt: number;
  seen: { readonly body: SceneBody; readonly robot: SceneRobot };
}

type Input = Pick<RenderInput, 'level' | 'scene' | 'events' | 'settings' | 'pings' | 'gestures' | 'timeRate'>;

/** Seconds for the animation of a landing, a shot or a crossing to fade. */
const RECOVERY = 0.25;

/** Seconds by which the eyes trail what they look at, and for which a ping or a switch holds them. */
const EYES = { lag: 0.07, held: 1.2 };

/** The least move of the aim in a frame, in radians, and the least speed, in m/s, that show a player to be there. */
const ACTIVE = { turn: 0.02, speed: 0.5 };

/** Keeps each robot's animation state from frame to frame. Times are in seconds. */
export class RobotAnimator {
  private readonly bySeat = new Map<number, RobotAnimation>();
  private stir: { readonly at: Vec; readonly time: number } | undefined;
  private ping: { readonly at: Vec; readonly time: number; readonly heardAt: number } | undefined;

  of(seat: number): RobotAnimation {
    return this.bySeat.get(seat) as RobotAnimation;
  }

  update(input: Input, now: number): void {
    const { scene, events, settings, gestures } = input;
    this.notice(input, now);
    const fresh = (sight?: { at: Vec; time: number }): Vec | undefined =>
      sight && now - sight.time < EYES.held ? sight.at : undefined;
    for (const robot of scene.robots) {
      const body = scene.bodies.find(({ id }) => id === robot.seat);
      if (body === undefined) continue;
      const animation = this.bySeat.get(robot.seat) ?? atRest(body, robot, now);
      this.bySeat.set(robot.seat, animation);

      const seconds = Math.max(0, now - animation.seconds);
      const gesture = gestures?.find(({ seat }) => seat === robot.seat);
      const partnerAt = gesture && partnerOf(gesture, body, scene);
      Object.assign(animation, { seconds: now, isStill: settings.reducedMotion, gesture, partnerAt });
      const { stride } = animation;
      follow(animation, scene, body, robot, seconds);
      // The legs run backward in a rewind, and stop while time is held.
      animation.stride = stride + (animation.stride - stride) * (input.timeRate ?? 1);
      if (gesture) animation.activeAt = now;
      for (const event of events) {
        if (!('body' in event) || event.body !== body.id) continue;
        animation.activeAt = now;
        if (event.type === 'land') animation.squash = Math.min(1, feltSpeed(body, event.speed) / IMPACT.hard);
        if (event.type === 'throw' || event.type === 'shot') animation.recoil = 1;
        if (event.type === 'shot') animation.gunColour = portalColour(event.body, event.portal);
      }

      const idle = now - animation.activeAt;
      animation.mood = moodOf(scene, robot, body, { idle, hit: now - animation.hitAt });
      const sights = { call: partnerAt ?? fresh(this.ping), stir: fresh(this.stir) };
      const focus = focusOf(scene, body, sights, { idle, sinceAim: now - animation.aimedAt });
      const way = focus && distance(focus, body.position) > 0 ? unit(sub(focus, body.position)) : animation.aim;
      animation.gaze = between(animation.gaze, way, 1 - Math.exp(-seconds / EYES.lag));
    }
  }

  /** Notes the latest ping, and the latest switch or door to have moved. */
  private notice({ level, scene, events, pings }: Input, now: number): void {
    const ping = pings?.at(-1);
    if (ping && ping.heardAt > (this.ping?.heardAt ?? -1))
      this.ping = { at: ping.at, heardAt: ping.heardAt, time: now };
    const switched = events.flatMap((event) => (event.type === 'switch' ? event.element : []));
    const door = scene.statuses.findIndex((status) => status && 'shut' in status && !Number.isInteger(status.shut));
    for (const index of [...switched, door]) {
      const element = level.file.elements[index];
      if (element && 'at' in element && !isHidden(element)) this.stir = { at: toVec(element.at), time: now };
    }
  }
}

function atRest(body: SceneBody, robot: SceneRobot, now: number): RobotAnimation {
  return {
    ...{ seconds: now, ownSeconds: now, activeAt: now, aimedAt: -Infinity, hitAt: -Infinity },
    ...{ squash: 0, recoil: 0, stride: 0, aimLag: 0, aim: robot.aim, gaze: robot.aim },
    ...{ isStill: true, gesture: undefined, partnerAt: undefined },
    mood: 'calm',
    gunColour: familyOf(robot.seat).robot,
    seen: { body, robot },
  };
}

/** Moves an animation on by `seconds`, in which its robot may have walked, aimed, hit something or crossed a portal. */
function follow(animation: RobotAnimation, scene: Scene, body: SceneBody, robot: SceneRobot, seconds: number): void {
  const { seen, seconds: now } = animation;
  const fade = (amount: number): number => Math.max(0, amount - (seconds * body.pace) / RECOVERY);
  const link = linksBetween(seen.body, body, scene.portals)?.[0];
  const [aim, aimLag] = link ? [mapDirection(link, animation.aim), 1] : [animation.aim, animation.aimLag];
  const walking = (dot(body.velocity, facingVector(body.down + 2)) / body.scale) * (body.mirrored ? -1 : 1);
  if (distance(robot.aim, seen.robot.aim) > ACTIVE.turn) [animation.aimedAt, animation.activeAt] = [now, now];
  if (length(body.velocity) > ACTIVE.speed * body.scale * body.pace) animation.activeAt = now;
  if (impactBetween(seen.body, body) >= IMPACT.dazing) animation.hitAt = now;
  Object.assign(animation, {
    squash: fade(animation.squash),
    recoil: fade(animation.recoil),
    ownSeconds: animation.ownSeconds + seconds * body.pace,
    stride: animation.stride + (robot.grounded ? walking * seconds : 0),
    aim: aimLag > 0 ? turnToward(aim, robot.aim, 1 - fade(aimLag) / aimLag) : robot.aim,
    aimLag: fade(aimLag),
    gaze: link ? mapDirection(link, animation.gaze) : animation.gaze,
    seen: { body, robot },
  });
}

function turnToward(from: Vec, to: Vec, share: number): Vec {
  const start = Math.atan2(from.y, from.x);
  return direction(start + share * wrapAngle(Math.atan2(to.y, to.x) - start));
}

/** Where the other robot in a high five is. Until one takes it up, it is offered to the nearest. */
function partnerOf({ partner }: ShownGesture, { id, position }: SceneBody, { bodies, robots }: Scene): Vec | undefined {
  const seats = partner === null ? robots.map(({ seat }) => seat) : [partner];
  return bodies
    .filter((other) => other.id !== id && seats.includes(other.id))
    .map((other) => other.position)
    .sort((a, b) => distance(a, position) - distance(b, position))[0];
}
