import { type Scene, type SceneBody, WHITE } from '@throughline/sim';

/** Whether a robot holds something, or is near a thing, button or plug that the grab key would work. */
export type Grip = 'holding' | 'in reach' | 'empty';

/** The few facts about a scene that the HUD shows. It is drawn again only when one of them changes. */
export interface HudState extends Pick<SceneBody, 'colour' | 'hourShift' | 'pace'> {
  readonly seat: number | null;
  readonly grip: Grip;
  /** The grip of the robot in the next seat, for when a second person at this machine steers it. */
  readonly nextGrip: Grip;
  /** Whether the robot has a portal to close. */
  readonly hasPortal: boolean;
  /** What has changed in the level, such as a gun that was picked up. */
  readonly tweaks: Scene['tweaks'];
  /** Whether the camera moves about the room, and so brings it under the HUD. */
  readonly isCloseUp: boolean;
}

/** Returns `last` itself if nothing has changed. */
export function hudStateAt(scene: Scene, seat: number | null, isCloseUp: boolean, last: HudState | null): HudState {
  const { colour = WHITE, hourShift = 0, pace = 1 } = scene.bodies.find(({ id }) => id === seat) ?? {};
  const next: HudState = {
    ...{ colour, hourShift, pace },
    seat,
    grip: gripOf(scene, seat),
    nextGrip: gripOf(scene, seat === null ? null : seat + 1),
    hasPortal: seat !== null && scene.portals.some(({ owner }) => owner === seat),
    tweaks: scene.tweaks,
    isCloseUp,
  };
  return last && (Object.keys(next) as (keyof HudState)[]).every((key) => next[key] === last[key]) ? last : next;
}

function gripOf({ robots }: Scene, seat: number | null): Grip {
  const robot = robots.find((candidate) => candidate.seat === seat);
  if (robot?.hold) return 'holding';
  return robot && (robot.canGrab !== null || robot.canUse !== null) ? 'in reach' : 'empty';
}
