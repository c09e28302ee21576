// Moves that use the robot's hands. Distances are for a robot of scale 1, and grow with it.

import {
  addTimes,
  type Body,
  clamp,
  distance,
  dot,
  forecast,
  gravityOn,
  length,
  sceneOf,
  sub,
  times,
  unit,
  type Vec,
} from '@throughline/sim';
import { radiusOf } from '../view.ts';
import type { Player, Ticks } from './player.ts';
import { isResting, isSkidding } from './situation.ts';
import { fly, goTo, hold, settle, swungToward } from './walking.ts';

/** Metres from a robot's centre to the edge of what it reaches for: a little within its reach. */
const REACH = 1.7;

/** Metres from a handle's centre to its edge. */
const HANDLE_RADIUS = 0.3;

/** Ticks for a load to swing round to the aim. */
const SWING_TICKS = 14;

/** Metres between a robot and its load. */
const ARM = 0.4;

/** Metres that a robot goes closer, before it looks again for a way to throw. */
const STRIDE = 1.5;

/** Metres by which a load may pass a point and still count as getting there. */
const NEAR_MISS = 0.25;

/** The most throws along one arc from one place, each of which corrects the last. */
const THROWS = 3;

/** The most metres of miss that are worth correcting. */
const LONGEST_SLIDE = 7;

/** The least and the most metres by which a metre of aim is taken to change a miss. */
const SLOPES = [0.3, 2] as const;

/** Metres that a robot runs on for once something has struck it. */
const LONGEST_SKID = 30;

/** Ticks that a robot waits at most for a thing to stop swinging. */
const SWINGING_TICKS = 120;

/** Goes up to something, jumping if it is high, and taps the grab key at it. */
function* reachFor(me: Player, pointOf: () => Vec | undefined, radius: number, meets: number): Ticks<boolean> {
  const reach = me.vary(REACH, 0.8, 1.95) * me.body.scale + radius;
  const isInReach = (): boolean => distance(pointOf() ?? me.body.position, me.body.position) < reach;
  const climbs = me.riseTo(pointOf() ?? me.body.position) > reach;
  const hasArrived = yield* goTo(me, pointOf, { climbs, meets, until: isInReach });
  const point = pointOf();
  if (!hasArrived || point === undefined) return false;
  yield { aim: sub(point, me.body.position), pressed: ['grab'] };
  return true;
}

export function* grab(me: Player, thing: Body): Ticks {
  const pointOf = (): Vec | undefined => me.state.bodies.find(({ id }) => id === thing.id)?.position;
  if (!(yield* reachFor(me, pointOf, radiusOf(thing), thing.id))) return;
  yield* fly(me, 0);
  yield* hold(me, {}, 6);
}

/** Works a button or a frame's plug. It puts down its load to do so. */
export function* press(me: Player, handle: Vec): Ticks {
  if (me.load) {
    yield* goTo(me, () => handle, { short: REACH });
    yield { pressed: ['grab'] };
  }
  if (yield* reachFor(me, () => handle, HANDLE_RADIUS, -1)) yield* hold(me, {}, 3);
  yield* fly(me, 0);
}

/** Takes the cable from one plug to another. */
export function* rewire(me: Player, from: Vec, to: Vec): Ticks {
  yield* press(me, from);
  if (me.robot.cable !== null) yield* press(me, to);
}

function* swing(me: Player, way: Vec): Ticks {
  for (let tick = 0; tick < (2 * SWING_TICKS) / me.body.pace && swungToward(me, way) !== way; tick++) {
    yield { aim: me.up };
  }
  yield* hold(me, { aim: way }, SWING_TICKS);
}

export function* putDown(me: Player, way?: Vec): Ticks {
  yield* way ? swing(me, way) : hold(me, {}, 6);
  if (me.load) yield { pressed: ['grab'] };
  yield* settle(me);
}

/** Brings its load over a point, and puts it down. A mirror is left pointing along the nearest quarter of `way`. */
export function* deliver(me: Player, point: Vec, way = me.toward(Math.sign(me.gapTo(point)) || 1)): Ticks {
  yield* goTo(me, () => point, { short: 3, aim: way });
  yield* swing(me, way);
  const { load, body } = me;
  if (load === undefined) return;
  const stand = addTimes(point, me.toward(1), me.vary(0, -0.4, 0.4) * body.scale - me.gapTo(load.position));
  if (yield* goTo(me, () => stand, { aim: way })) yield* putDown(me);
}

/** Throws its load, on the ground or from the top of a jump. */
export function* toss(me: Player, way: Vec, jumps: boolean): Ticks {
  yield* swing(me, way);
  if (jumps) {
    yield { pressed: ['jump'] };
    while (me.robot.footing === null && me.robot.flight === 'rising' && dot(me.body.velocity, me.up) > me.body.scale) {
      yield {};
    }
  }
  if (me.load) yield { aim: way, pressed: ['throw'] };
  yield* settle(me);
}

/** The way to throw for the load to pass through a point, on the higher or the lower of the two arcs that do. */
function wayToHit(me: Player, load: Body, speed: number, point: Vec, isLob: boolean): Vec {
  const pull = length(gravityOn(load, me.level.file.gravity));
  const wayFrom = (start: Vec): Vec => {
    const line = sub(point, start);
    if (pull === 0) return unit(line);
    const [across, rise, squared] = [dot(line, me.toward(1)), dot(line, me.up), speed * speed];
    const root = Math.sqrt(Math.max(0, squared * squared - pull * (pull * across * across + 2 * rise * squared)));
    const slope = (squared + (isLob ? root : -root)) / (pull * Math.max(0.01, Math.abs(across)));
    return unit(me.slanted(Math.sign(across) || 1, slope));
  };
  // The load starts at arm's length along the throw.
  return wayFrom(startOfThrow(me, load, wayFrom(me.body.position)));
}

const startOfThrow = ({ body }: Player, load: Body, way: Vec): Vec =>
  addTimes(body.position, way, radiusOf(body) + radiusOf(load) + ARM * body.scale);

const throwingSpeedOf = ({ level, state }: Player, load: Body): number =>
  forecast(level, sceneOf(level, state), load.id).speed;

/** Throws its load to a point, and first walks closer for as long as no arc gets there. */
export function* throwAt(me: Player, point: Vec): Ticks {
  yield* hold(me, {}, SWING_TICKS);
  const { load, context } = me;
  if (load === undefined) return;
  const speed = throwingSpeedOf(me, load);
  const isClear = (isLob: boolean): boolean => {
    const way = wayToHit(me, load, speed, point, isLob);
    const thrown = { id: load.id, position: startOfThrow(me, load, way), velocity: times(way, speed) };
    return context.flights
      .pathOf(me.state, thrown)
      .some((passed) => distance(passed, point) < radiusOf(load) + NEAR_MISS);
  };
  let isLob = [true, false].find(isClear);
  while (isLob === undefined && Math.abs(me.gapTo(point)) > 2 * STRIDE * me.body.scale) {
    const nearer = addTimes(me.body.position, me.toward(Math.sign(me.gapTo(point))), STRIDE * me.body.scale);
    if (!(yield* goTo(me, () => nearer, { leaps: false, stays: true }))) break;
    // It may have walked its load into a fizzler.
    if (me.load === undefined) return;
    isLob = [true, false].find(isClear);
  }
  const tries = isLob === undefined ? 1 : THROWS * (isLob ? 2 : 1);
  yield* throwFrom(me, me.body.position, point, { offset: me.vary(0, -1.5, 1.5), isLob: isLob ?? true, tries });
}

interface Try {
  /** Metres to the right of the point at which it aims. */
  readonly offset: number;
  readonly isLob: boolean;
  /** How many are left, with this one. */
  readonly tries: number;
  /** The try before on this arc, and the metres to the right by which it missed. */
  readonly last?: { readonly offset: number; readonly miss: number };
}

/** If the load slides on past the point, or stops short, the next try allows for that by the secant method. */
function* throwFrom(me: Player, stand: Vec, point: Vec, { offset, isLob, tries, last }: Try): Ticks {
  yield* goTo(me, () => stand, { short: 0.5 });
  const { load } = me;
  if (load === undefined) return;
  const mark = addTimes(point, me.toward(1), offset);
  yield* toss(me, wayToHit(me, load, throwingSpeedOf(me, load), mark, isLob), !me.usually(true));
  const rest = me.state.bodies.find(({ id }) => id === load.id)?.position;
  const miss = rest ? me.gapTo(rest) - me.gapTo(point) : 0;
  if (tries === 1 || Math.abs(miss) < radiusOf(load) || Math.abs(miss) > LONGEST_SLIDE) return;
  const slope = last ? clamp((miss - last.miss) / (offset - last.offset), ...SLOPES) : 1;
  const better = { offset: offset - miss / slope, isLob, tries: tries - 1, last: { offset, miss } };
  // The closed form follows only the load's centre, so a lob that keeps missing may be clipping something.
  const next = tries === THROWS + 1 ? { offset: 0, isLob: false, tries: THROWS } : better;
  me.correction = (one) => throwFrom(one, stand, point, next);
}

/** Jumps for a ledge, and throws its load down on the way up, so that the recoil takes it higher. */
export function* recoilJump(me: Player, corner: Vec): Ticks {
  const side = Math.sign(me.gapTo(corner)) || 1;
  const behind = me.slanted(-side, 0.2);
  if (!(yield* goTo(me, () => corner, { short: me.vary(1.5, 0.8, 3.5), aim: behind }))) return;
  yield* swing(me, behind);
  yield { pressed: ['jump'] };
  yield* hold(me, {}, me.vary(3, 1, 8));
  if (me.load) yield { aim: me.slanted(-0.1 * side, -1), pressed: ['throw'] };
  yield* fly(me, side);
}

/** Runs one way past a thing, grabbing and throwing it as it goes, which can leave the robot faster than it runs. */
export function* jostle(me: Player, thing: Body, side: number, tries = 1): Ticks {
  const [move, aim] = [me.toward(side), me.slanted(side, me.vary(0, -0.3, 0.3))];
  const { id } = thing;
  const now = (): Body => me.state.bodies.find((body) => body.id === id) ?? thing;
  const beside = (gap: number): Vec => addTimes(now().position, move, radiusOf(thing) + radiusOf(me.body) + gap);
  if (!isResting(thing)) {
    const clear = beside(2 * STRIDE);
    yield* goTo(me, () => clear, { meets: id, leaps: false });
    for (let tick = 0; tick < SWINGING_TICKS && !isResting(now()); tick++) yield {};
  }
  const stand = beside(me.random.between(0.1, 0.7));
  if (!(yield* goTo(me, () => stand, { meets: id }))) return;
  for (let throws = me.random.between(1, 4); throws >= 1 && me.robot.footing && !isSkidding(me.body); throws--) {
    yield { move, aim, pressed: ['grab'] };
    yield* hold(me, { move }, me.random.between(1, 4));
    yield { move, pressed: ['throw'] };
    yield* hold(me, { move }, me.random.between(2, 7));
  }
  yield* hold(me, { move }, 4);
  if (isSkidding(me.body)) yield* goTo(me, () => addTimes(stand, move, LONGEST_SKID));
  if (tries > 1) me.correction = (next) => jostle(next, thing, side, tries - 1);
}
