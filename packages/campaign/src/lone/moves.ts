// The moves that are planned for a robot on foot, without its gun. Distances are for a robot of scale 1, and grow with it.

import {
  addTimes,
  type Body,
  clamp,
  distance,
  type Element,
  type ElementStatus,
  type ElementType,
  inputFrom,
  length,
  platformCentre,
  TICK_RATE,
  toVec,
  type Vec,
} from '@throughline/sim';
import { radiusOf } from '../view.ts';
import { deliver, grab, jostle, press, putDown, recoilJump, rewire, throwAt, toss } from './handling.ts';
import {
  floorEnds,
  handlesOf,
  hasMovers,
  ledgesOf,
  legsOf,
  nearbyTest,
  nearest,
  otherPortals,
  placesOf,
  pointOnBeam,
  STOPS,
  topOf,
} from './landmarks.ts';
import type { Move, Player, Ticks } from './player.ts';
import { thingsOf } from './situation.ts';
import { board, fly, goTo, hold, mount, settle, sweep } from './walking.ts';

const SIDES = [1, -1];

/** Metres above its feet that a robot can get its feet to: by a jump, and by a jump with a throw's recoil. */
const [JUMP_HEIGHT, RECOIL_HEIGHT] = [1.55, 2.8];

/** Metres above its feet at which a robot can work or pick up something, at the top of a jump. */
const HIGHEST_REACH = 4.5;

/** Metres within which a throw might reach. */
const THROWING_RANGE = 12;

/** Tries at being struck by a hanging thing. It takes luck in the timing. */
const JOSTLES = 6;

/** What is worth putting a thing on, and throwing a thing at. */
const SHELVES: readonly ElementType[] = ['plate', 'socket', 'zone', 'door', 'launcher', 'wind'];
const GOALS: readonly ElementType[] = ['plate', 'socket', 'zone', 'launcher', 'wind', 'speedGate'];

function travels(me: Player): Move[] {
  const isNearby = nearbyTest(me);
  const visit = (point: Vec): Move =>
    function* (one) {
      const climbs = one.riseTo(point) > 1.6 * one.body.scale || !one.usually(true);
      if (yield* goTo(one, () => point, { climbs })) yield* hold(one, {}, one.vary(18, 0, 90));
      yield* fly(one, 0);
    };
  const stops = [placesOf(me, STOPS), otherPortals(me), legsOf(me, 'wind').map((leg) => pointOnBeam(me, leg))];
  const steps = me.state.bodies.filter(
    (body) => body !== me.body && body !== me.load && isNearby(topOf(me, body), JUMP_HEIGHT),
  );
  const bridges = legsOf(me, 'bridge').map((leg) => pointOnBeam(me, leg));
  const ledges = ledgesOf(me).filter(({ corner }) => isNearby(corner, JUMP_HEIGHT));
  return [
    ...stops.flatMap((points) => points.filter((point) => isNearby(point, HIGHEST_REACH)).map(visit)),
    ...nearest(me, ledges, ({ corner }) => corner, 3).map(
      ({ corner, outward }): Move =>
        (one) =>
          mount(one, corner, outward),
    ),
    ...nearest(me, steps, ({ position }) => position, 2).map(
      ({ id }): Move =>
        (one) => {
          const topNow = (): Vec | undefined =>
            one.state.bodies.flatMap((body) => (body.id === id ? topOf(one, body) : []))[0];
          return goTo(one, topNow, { climbs: true, meets: id, short: 0.3 });
        },
    ),
    ...bridges
      .filter((point) => isNearby(point, JUMP_HEIGHT) && me.riseTo(point) > 0.2)
      .map(
        (point): Move =>
          (one) =>
            goTo(one, () => point, { climbs: true }),
      ),
    ...me.level.file.elements.flatMap((element, index) =>
      element.type === 'platform' ? rides(me, element, index, isNearby) : [],
    ),
  ];
}

function rides(
  me: Player,
  platform: Element<'platform'>,
  index: number,
  isNearby: ReturnType<typeof nearbyTest>,
): Move[] {
  const topAt = (travelled: number): Vec =>
    addTimes(platformCentre(platform, travelled), me.up, platform.thickness / 2);
  const track = distance(toVec(platform.at), toVec(platform.to));
  const [call] = nearest(
    me,
    [0, track / 2, track].map(topAt).filter((top) => isNearby(top, JUMP_HEIGHT)),
    (top) => top,
  );
  if (call === undefined) return [];
  const [left, right] = floorEnds(me);
  const beside = me.gapTo(call) - Math.sign(me.gapTo(call)) * (platform.width / 2 + me.body.scale);
  const station = addTimes(me.body.position, me.toward(1), clamp(beside, left + 0.3, right - 0.3));
  const roundTrip = Math.min(900, 2 * (track / platform.speed + 1) * TICK_RATE);
  return [
    (one) =>
      board(one, () => topAt((one.state.statuses[index] as ElementStatus<'platform'>).travelled), station, roundTrip),
  ];
}

function errands(me: Player): Move[] {
  const isNearby = nearbyTest(me);
  const inReach = (points: Vec[]): Vec[] => points.filter((point) => isNearby(point, HIGHEST_REACH));
  const plugs = inReach(handlesOf(me, 'frame'));
  const presses = [...inReach(handlesOf(me, 'button')), ...plugs].map(
    (handle): Move =>
      (one) =>
        press(one, handle),
  );
  if (me.load) return [...presses, ...deliveries(me, me.load)];
  const things = thingsOf(me.state).filter(
    ({ build, position }) => build.kind !== 'plank' && isNearby(position, HIGHEST_REACH),
  );
  return [
    ...presses,
    ...nearest(me, things, ({ position }) => position).map(
      (thing): Move =>
        (one) =>
          grab(one, thing),
    ),
    ...nearest(
      me,
      things.filter(({ build }) => build.isJointed),
      ({ position }) => position,
      1,
    ).flatMap((thing) =>
      SIDES.map(
        (side): Move =>
          (one) =>
            jostle(one, thing, side, JOSTLES),
      ),
    ),
    ...(me.robot.cable === null ? plugs : []).flatMap((from, index) =>
      plugs.slice(index + 1).map(
        (to): Move =>
          (one) =>
            rewire(one, from, to),
      ),
    ),
  ];
}

function deliveries(me: Player, load: Body): Move[] {
  const isNearby = nearbyTest(me);
  const { scale, position } = me.body;
  const highLedges = ledgesOf(me).filter(
    ({ corner }) => isNearby(corner, RECOIL_HEIGHT + 2 * radiusOf(load)) && !isNearby(corner, JUMP_HEIGHT),
  );
  const ledges = nearest(me, highLedges, ({ corner }) => corner, 2);
  const beams = legsOf(me, 'laser').filter((leg) => isNearby(pointOnBeam(me, leg), 2));
  const lasers = beams.map((leg) => pointOnBeam(me, leg));
  const shelves = [
    ...placesOf(me, SHELVES).filter((point) => isNearby(point, 2.5)),
    ...ledges.map(({ corner, outward }) => addTimes(corner, me.toward(outward), radiusOf(load) + 0.3 * scale)),
    ...lasers,
  ];
  const sills = placesOf(me, ['door']).map((door) => addTimes(door, me.up, -Math.max(0, Math.min(me.riseTo(door), 3))));
  const goals = [...placesOf(me, GOALS), ...sills, ...otherPortals(me)].filter(
    (point) => distance(point, position) < THROWING_RANGE * scale,
  );
  // A mirror goes where its beam would run straight to a receiver, or else anywhere in the beam.
  const mirrorSpots =
    load.build.kind === 'mirror' && beams.length > 0 ? [...placesOf(me, ['receiver']), ...lasers] : [];
  return [
    ...shelves.map(
      (point): Move =>
        (one) =>
          deliver(one, point),
    ),
    ...mirrorSpots.flatMap((point) =>
      [
        [1, 0],
        [-1, 0],
        [1, 1.3],
        [1, -1.3],
      ].map(
        ([side = 0, rise = 0]): Move =>
          (one) =>
            deliver(one, point, one.slanted(side, rise)),
      ),
    ),
    ...nearest(me, goals, (point) => point).map(
      (point): Move =>
        (one) =>
          throwAt(one, addTimes(point, one.up, radiusOf(load))),
    ),
    ...ledges.map(
      ({ corner }): Move =>
        (one) =>
          recoilJump(one, corner),
    ),
    ...SIDES.map(
      (side): Move =>
        (one) =>
          toss(one, one.slanted(side, one.vary(1, -0.3, 4)), !one.usually(true)),
    ),
    (one) => putDown(one),
  ];
}

function* respawn(me: Player): Ticks {
  yield { pressed: ['respawn'] };
  yield* fly(me, 0);
}

/** Every robot makes for the exit at once. */
function* leaveTogether(me: Player, exit: Vec): Ticks {
  const players = me.state.robots.map(({ seat }) => me.as(seat));
  for (let tick = 0; tick < 2 * TICK_RATE; tick++) {
    const inputs = [];
    for (const one of players) {
      inputs[one.seat] = inputFrom({ move: one.toward(Math.sign(one.gapTo(exit))) }, me.lastInput(one.seat).aim);
    }
    yield inputs;
  }
}

/** The moves that are worth making once from where a robot stands. */
export function movesOnFoot(me: Player): Move[] {
  const isBusy = hasMovers(me) || thingsOf(me.state).some(({ velocity }) => length(velocity) > 1);
  const isLeader = me.state.robots.length > 1 && me.state.robots[0]?.seat === me.seat;
  const exits = isLeader ? placesOf(me, ['exit']).filter((point) => nearbyTest(me)(point, HIGHEST_REACH)) : [];
  const wait: Move = (one) => (hasMovers(one) ? hold(one, {}, one.vary(150, 30, 300)) : settle(one));
  return [
    ...SIDES.map(
      (side): Move =>
        (one) =>
          sweep(one, side),
    ),
    ...errands(me),
    ...travels(me),
    ...exits.map(
      (exit): Move =>
        (one) =>
          leaveTogether(one, exit),
    ),
    ...(isBusy ? [wait] : []),
    respawn,
  ];
}
