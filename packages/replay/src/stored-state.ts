// Makes what a file stores of a scene's discrete state. `discrete-state.ts` defines that, and reads it back.

import {
  copyCarried,
  copyEffects,
  type Element,
  type ElementStatus,
  haveSameEffects,
  kindOf,
  type Portal,
  type Scene,
  type SceneBody,
  type SceneRobot,
  ZERO,
} from '@throughline/sim';
import type { DiscreteBody, DiscreteRobot, DiscreteState, StoredPortal } from './discrete-state.ts';

/** A scene's discrete state as it is stored: everything but its motion and its events. */
export interface StoredState extends Omit<DiscreteState, 'portals' | 'statuses'> {
  readonly portals: readonly StoredPortal[];
  readonly statuses: readonly unknown[];
}

interface Before {
  readonly scene: Scene;
  readonly stored: StoredState;
}

/** The result shares what is unchanged with the tick `before`, so comparing the two is quick. */
export function storedFormOf(
  elements: readonly Element[],
  { startTick, solvedTick, shots, bodies, robots, portals, statuses, tweaks }: Scene,
  before?: Before,
): StoredState {
  const stored = {
    startTick,
    solvedTick,
    shots,
    tweaks,
    bodies: storedList(bodies, before?.stored.bodies, storedBodyOf),
    robots: storedList(robots, before?.stored.robots, storedRobotOf),
    portals:
      portals === before?.scene.portals
        ? before.stored.portals
        : storedList(portals, before?.stored.portals, storedPortalOf),
    statuses: before
      ? changedStatuses(elements, statuses, before)
      : statuses.map((status, index) => storedStatusOf(elements, status, index)),
  };
  return before && isSameState(before.stored, stored) ? before.stored : stored;
}

function changedStatuses(
  elements: readonly Element[],
  statuses: Scene['statuses'],
  before: Before,
): readonly unknown[] {
  const { scene, stored } = before;
  if (statuses === scene.statuses) return stored.statuses;
  return statuses.map((status, index) =>
    status === scene.statuses[index] ? stored.statuses[index] : storedStatusOf(elements, status, index),
  );
}

function storedStatusOf(elements: readonly Element[], status: ElementStatus, index: number): unknown {
  const { toStored } = kindOf(elements[index] as Element);
  return toStored ? toStored(status) : status;
}

/** Gives `known` itself if `store` gives back each of its items. */
function storedList<Part, Stored>(
  parts: readonly Part[],
  known: readonly Stored[] | undefined,
  store: (part: Part, known: Stored | undefined) => Stored,
): readonly Stored[] {
  let list = known?.length === parts.length ? known : parts.map((part) => store(part, undefined));
  for (let index = 0; index < parts.length; index++) {
    const stored = store(parts[index] as Part, list[index]);
    if (stored !== list[index]) list = list.with(index, stored);
  }
  return list;
}

// These run on every tick, where a loop over keys takes ten times as long. A test changes each field in turn.

const isSameState = (a: StoredState, b: StoredState): boolean =>
  a.startTick === b.startTick &&
  a.solvedTick === b.solvedTick &&
  a.shots === b.shots &&
  a.tweaks === b.tweaks &&
  a.bodies === b.bodies &&
  a.robots === b.robots &&
  a.portals === b.portals &&
  a.statuses === b.statuses;

const isSameBody = (a: DiscreteBody, b: DiscreteBody): boolean =>
  a.id === b.id &&
  a.kind === b.kind &&
  a.size === b.size &&
  a.aspect === b.aspect &&
  a.scale === b.scale &&
  a.mass === b.mass &&
  a.crossings === b.crossings &&
  a.lastPortal === b.lastPortal &&
  a.down === b.down &&
  a.mirrored === b.mirrored &&
  a.pace === b.pace &&
  a.colour === b.colour &&
  a.hourShift === b.hourShift;

const isSameRobot = (a: DiscreteRobot, b: DiscreteRobot): boolean =>
  a.seat === b.seat &&
  a.grounded === b.grounded &&
  a.hold?.body === b.hold?.body &&
  a.hold?.via === b.hold?.via &&
  a.stance === b.stance &&
  a.canGrab === b.canGrab &&
  a.canUse === b.canUse &&
  a.cable === b.cable &&
  a.checkpoint === b.checkpoint &&
  a.tether === b.tether;

/** Where a portal is, which way it faces and whose it is all follow from these. */
const isSamePortal = (a: StoredPortal, b: Portal): boolean =>
  a.id === b.id &&
  a.halfWidth === b.halfWidth &&
  a.seating.face === b.seating.face &&
  a.seating.from === b.seating.from &&
  a.seating.to === b.seating.to &&
  (a.link && b.link ? haveSameEffects(a.link, b.link) : a.link === b.link);

function storedBodyOf(body: SceneBody, known: DiscreteBody | undefined): DiscreteBody {
  if (known && isSameBody(known, body)) return known;
  const { id, kind, size, aspect, scale, mass, crossings, lastPortal } = body;
  return copyCarried(body, { id, kind, size, aspect, scale, mass, crossings, lastPortal });
}

function storedRobotOf(robot: SceneRobot, known: DiscreteRobot | undefined): DiscreteRobot {
  if (known && isSameRobot(known, robot)) return known;
  const { seat, grounded, hold, stance, canGrab, canUse, cable, checkpoint, tether } = robot;
  return stance
    ? { seat, grounded, hold, stance, canGrab, canUse, cable, checkpoint, tether }
    : { seat, grounded, hold, canGrab, canUse, cable, checkpoint, tether };
}

function storedPortalOf(portal: Portal, known: StoredPortal | undefined): StoredPortal {
  if (known && isSamePortal(known, portal)) return known;
  const { id, pair, owner, at, facing, halfWidth, seating, link } = portal;
  const { face, from, to } = seating;
  return {
    id,
    pair,
    owner,
    at: face < 0 ? ZERO : at,
    facing,
    halfWidth,
    seating: { face, from, to },
    link: link && copyEffects(link, {}),
  };
}
