import { kindOf } from './elements/registry.ts';
import { wrapAngle } from './maths/exact.ts';
import { mapPoint } from './maths/transform.ts';
import { between, unit } from './maths/vec.ts';
import type { ElementStatus } from './model/element.ts';
import { faceFinder } from './model/layout.ts';
import type { Level } from './model/level.ts';
import { portalAfter, reseated } from './portals/moving.ts';
import { heightOver, isOpen, type Link, mapAngle, mapDirection, type Portal, partnerId } from './portals/portal.ts';
import type { Scene, SceneBody } from './scene.ts';
import { TICK_SECONDS } from './time.ts';

/** An instant between two ticks. A screen refreshes at its own rate, so this is what it is asked to draw. */
export interface Moment {
  readonly level: Level;
  readonly before: Scene;
  readonly after: Scene;
  /** From 0 at `before` to 1 at `after`. */
  readonly share: number;
}

/** The scene at a moment. A body that crosses a portal moves up to one end and on from the other, never between. */
export function sceneAt({ level, before, after, share }: Moment): Scene {
  if (before.startTick !== after.startTick) return after;
  const statuses = level.file.elements.map((element, index) => {
    const [old, status] = [before.statuses[index] as ElementStatus, after.statuses[index] as ElementStatus];
    return kindOf(element).between?.(old, status, share) ?? status;
  });
  return {
    ...after,
    tick: before.tick + share * (after.tick - before.tick),
    bodies: after.bodies.map((body) => {
      const old = before.bodies.find(({ id }) => id === body.id);
      return old ? bodyBetween(old, body, share, after.portals) : body;
    }),
    statuses,
    portals: portalsOnPlatforms(level, statuses, after.portals),
    robots: after.robots.map((robot) => {
      const old = before.robots.find(({ seat }) => seat === robot.seat);
      const aim = old && unit(between(old.aim, robot.aim, share));
      return aim && (aim.x !== 0 || aim.y !== 0) ? { ...robot, aim } : robot;
    }),
  };
}

/** The same portals, with those that are on platforms put where these statuses have the platforms. */
export function portalsOnPlatforms(
  level: Level,
  statuses: readonly ElementStatus[],
  portals: readonly Portal[],
): readonly Portal[] {
  return reseated(portals, faceFinder(level, statuses, kindOf));
}

function bodyBetween(from: SceneBody, to: SceneBody, share: number, portals: readonly Portal[]): SceneBody {
  if (from.crossings === to.crossings) return blend(from, to, share);
  const entry = portals.filter(isOpen).find(({ id }) => id === to.lastPortal);
  const exit = portals.filter(isOpen).find(({ id }) => id === partnerId(entry?.id ?? 0));
  // Several crossings in one tick are too fast to follow.
  if (!entry || !exit || to.crossings !== from.crossings + 1) return to;
  const carried = (body: SceneBody, { link }: typeof entry): Pick<SceneBody, 'position' | 'angle' | 'velocity'> => ({
    position: mapPoint(link.transform, body.position),
    angle: mapAngle(link, body.angle),
    velocity: mapDirection(link, body.velocity),
  });
  const beyond = { ...from, ...carried(to, exit) };
  const [earlier, now] = [portalAfter(entry, -TICK_SECONDS), portalAfter(entry, (share - 1) * TICK_SECONDS)];
  const [ahead, behind] = [heightOver(earlier, from.position), -heightOver(entry, beyond.position)];
  const along = shareOfPath(share, ahead, behind, entry.link.pace);
  const near = blend(from, beyond, along);
  return heightOver(now, near.position) > 0 ? near : blend({ ...to, ...carried(from, earlier) }, to, along);
}

/** How far along its path a body is at a share of the time, if it goes `ahead` metres, and then `behind` at `pace` times the speed. */
function shareOfPath(share: number, ahead: number, behind: number, pace: number): number {
  if (ahead < 0 || behind <= 0) return share;
  const atFirstSpeed = share * (ahead + behind / pace);
  return (Math.min(ahead, atFirstSpeed) + Math.max(0, atFirstSpeed - ahead) * pace) / (ahead + behind);
}

function blend(from: SceneBody, to: SceneBody, share: number): SceneBody {
  const angle = from.angle + share * wrapAngle(to.angle - from.angle);
  return { ...to, position: between(from.position, to.position, share), angle };
}

/** The fields of a body that tell which portals it has crossed. */
export type CrossingRecord = Pick<SceneBody, 'crossings' | 'lastPortal'>;

/**
 * The links that a body went through between two records: none if it crossed nothing, and null if it teleported, as a
 * robot does that respawns. A corrected prediction can also undo a crossing. Only the last portal is recorded, so
 * several crossings are read as a loop through that one, and more than `most` as a teleport.
 */
export function linksBetween(
  from: CrossingRecord,
  to: CrossingRecord,
  portals: readonly Portal[],
  most = 1,
): Link[] | null {
  const count = to.crossings - from.crossings;
  if (count === 0) return [];
  const crossed = (count > 0 ? to : from).lastPortal;
  if (crossed === null || Math.abs(count) > most) return null;
  const link = portals.find(({ id }) => id === (count > 0 ? crossed : partnerId(crossed)))?.link;
  return link ? Array<Link>(Math.abs(count)).fill(link) : null;
}
