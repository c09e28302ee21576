// Makes use of an opening: goes back to where the two ends were in sight, fires them, and plays the same inputs again.

import {
  BUTTON,
  bodyOf,
  type End,
  IDLE,
  type Input,
  type Level,
  type Portal,
  type Robot,
  robotAt,
} from '@throughline/sim';
import type { Opening } from './openings.ts';
import type { Move, Player, Ticks } from './player.ts';
import { aimFor } from './sight.ts';
import { isResting, thingsOf } from './situation.ts';
import { type Spot, shotContextOf } from './targets.ts';
import { carriesBeam, inputsBetween, lastInputAt, type Waypoint } from './timeline.ts';
import { emerge, hold, settle } from './walking.ts';

/** Waypoints at which an exact aim is looked for. What is in sight is known only roughly. */
const MOST_VIEWPOINTS = 6;

/** Ticks after an opening within which the last shot must be made, and the body must go in. */
const [SHOOTING_TICKS, ENTERING_TICKS] = [10, 45];

/** Ticks for a beam to switch its receiver, and for a door to open. */
const BEAM_TICKS = 20;

/** Metres within which a portal that is already there will do for the one that is wanted. */
const CLOSE_ENOUGH = 0.6;

const TRIGGER_BITS = [BUTTON.fireA, BUTTON.fireB] as const;

/** The buttons that go by the aim, and so can't share a tick with a shot. */
const AIMED_BITS = BUTTON.fireA | BUTTON.fireB | BUTTON.grab | BUTTON.throw;

export interface Passage {
  readonly opening: Opening;
  /** Whose gun makes the pair. */
  readonly seat: number;
  /** The end that goes at the opening. */
  readonly end: End;
  readonly exit: Spot;
}

interface Shot {
  readonly end: End;
  readonly spot: Spot;
  readonly from: Waypoint;
}

const otherEnd = (end: End): End => (end === 0 ? 1 : 0);

/** Which of a robot's ends lies within `metres` of a spot, or over it if that is not given. */
export function endAt({ portals }: Robot, { target, offset }: Spot, metres?: number): End | undefined {
  return ([0, 1] as const).find((end) => {
    const portal = portals[end];
    if (portal?.face !== target.panel.face.id) return false;
    return Math.abs((portal.from + portal.to) / 2 - target.along - offset) <= (metres ?? portal.width / 2);
  });
}

/** The move that makes a passage, and the waypoint to make it from. Null if one of its ends can't be shot after all. */
export function planPassage(level: Level, passage: Passage): { from: Waypoint; move: Move } | null {
  const { opening, seat, end, exit } = passage;
  const robot = robotAt(opening.at.state, seat) as Robot;
  const other = otherEnd(end);
  // A portal can't be shot onto the other end of its pair, so a pair that is the wrong way round is closed first.
  const closes = endAt(robot, opening.entry) === other || endAt(robot, exit) === end;
  const wanted = [
    ...(closes || endAt(robot, exit, CLOSE_ENOUGH) !== other ? [{ end: other, spot: exit }] : []),
    ...(closes || endAt(robot, opening.entry) !== end ? [{ end, spot: opening.entry }] : []),
  ];
  const shots = wanted.flatMap((shot) => {
    const from = lastViewOf(level, opening.at, seat, shot.end, shot.spot);
    return from ? { ...shot, from } : [];
  });
  if (shots.length < wanted.length) return null;
  shots.sort((a, b) => a.from.state.tick - b.from.state.tick);
  const from = shots[0]?.from ?? opening.at;
  return { from, move: (me) => pass(me, passage, from, shots, closes) };
}

function lastViewOf(level: Level, last: Waypoint, seat: number, end: End, spot: Spot): Waypoint | null {
  const index = last.state.robots.findIndex((robot) => robot.seat === seat);
  const { bit } = spot.target;
  let looks = 0;
  for (let at: Waypoint | null = last; at !== null && looks < MOST_VIEWPOINTS; at = at.before) {
    const { seen = 0n, sight = 0n } = at.tracks[index] ?? {};
    if ((seen & bit) === 0n) break;
    if ((sight & bit) === 0n) continue;
    const context = shotContextOf(level, at.state);
    const portals = context.portals.filter(({ owner }) => owner !== seat);
    if (aimFor({ ...context, portals }, bodyOf(at.state, seat), end, spot) !== undefined) return at;
    looks += 1;
  }
  return null;
}

/** Returns whether anything went through. */
function* pass(
  me: Player,
  passage: Passage,
  from: Waypoint,
  shots: readonly Shot[],
  mustClose: boolean,
): Ticks<boolean> {
  const { opening, end, exit } = passage;
  const { at, body, entry, isUnderneath } = opening;
  const replay = inputsBetween(from, at);
  // Any closing of the pair on the way now comes with the first shot.
  let isClosing = mustClose || replay.some((inputs) => (inputs[me.seat]?.pressed ?? 0) & BUTTON.close);
  let pending = [...shots];
  const withShot = (given: Input): Input => {
    const input = { ...given, pressed: given.pressed & ~BUTTON.close };
    const due = input.pressed & AIMED_BITS ? [] : pending.filter((shot) => shot.from.state.tick <= me.state.tick);
    for (const shot of due) {
      const context = shotContextOf(me.level, me.state);
      const portals = context.portals.filter(({ owner }) => !isClosing || owner !== me.seat);
      const aim = aimFor({ ...context, portals }, me.body, shot.end, shot.spot);
      if (aim === undefined) continue;
      const pressed = input.pressed | TRIGGER_BITS[shot.end] | (isClosing ? BUTTON.close : 0);
      [pending, isClosing] = [pending.filter((other) => other !== shot), false];
      return { ...input, aim, pressed };
    }
    return input;
  };
  for (const inputs of replay) yield inputs.with(me.seat, withShot(inputs[me.seat] ?? IDLE));

  const traveller = body && robotAt(at.state, body.id) ? me.as(body.id) : null;
  const goingOn: Input[] = [];
  for (const { seat } of at.state.robots) {
    const input = { ...lastInputAt(at, seat), pressed: 0 };
    goingOn[seat] = seat === traveller?.seat && !isUnderneath ? input : { ...input, moveX: 0, moveY: 0 };
  }
  const bothEnds: Shot[] = [
    { end: otherEnd(end), spot: exit, from: at },
    { end, spot: entry, from: at },
  ];
  const isThrough = (): boolean => {
    const now = me.state.bodies.find(({ id }) => id === body?.id);
    return now === undefined || now.crossings !== body?.crossings;
  };
  for (let tick = 0; tick < ENTERING_TICKS / (body?.pace ?? 1) && (pending.length > 0 || !isThrough()); tick++) {
    // A fizzler that the robot is still touching undoes its shots.
    if (me.robot.portals.every((portal) => portal === null)) pending = bothEnds;
    if (pending.length > 0 && tick > SHOOTING_TICKS) return false;
    yield goingOn.with(me.seat, withShot(goingOn[me.seat] as Input));
  }
  if (body === null) yield* hold(me, {}, BEAM_TICKS);
  if (!isThrough()) return false;
  if (traveller === null) yield* settle(me);
  else yield* traveller.acting(emerge(traveller, !isUnderneath));
  return true;
}

/** A move that first closes the robot's pair, if that is idle and could be shot again. It would only be a hole to fall in. */
export function tidily(move: Move, at: Waypoint): Move {
  return function* (me) {
    const context = shotContextOf(me.level, at.state);
    const seen = at.tracks[at.state.robots.indexOf(me.robot)]?.seen ?? 0n;
    const ends = context.portals.filter(({ owner, link }) => owner === me.seat && link !== null);
    const isIdle =
      ends.length > 0 &&
      me.robot.footing !== null &&
      (me.robot.hold?.via ?? null) === null &&
      thingsOf(at.state).every((thing) => thing === me.load || thing.build.isJointed || isResting(thing)) &&
      !carriesBeam(context, me.seat);
    const isInSight = (end: Portal): boolean =>
      (seen & (me.context.findSpot(context, end.at)?.target.bit ?? 0n)) !== 0n;
    if (isIdle && ends.every(isInSight)) yield { pressed: ['close'] };
    yield* move(me);
  };
}
