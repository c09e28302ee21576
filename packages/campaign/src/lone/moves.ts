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

/** Metres above its feet that a robot touches or holds things without a jump. */
const HEAD_ROOM = 2.1;

/** Metres between two robots that walk one behind the other. */
const QUEUE = 1.5;

/** Metres within which a throw might reach. */
const THROWING_RANGE = 12;

/** Tries at being struck by a hanging thing. It takes luck in the timing. */
const JOSTLES = 6;

/** What is worth putting a thing on, and throwing a thing at. */
const SHELVES: readonly ElementType[] = ['plate', 'socket', 'zone', 'door', 'launcher', 'wind'];
const GOALS: readonly ElementType[] = ['plate', 'socket', 'zone', 'launcher', 'wind', 'speedGate'];

/** One move for each item. */
const forEach = <Item>(items: readonly Item[], move: (me: Player, item: Item) => Ticks<unknown>): Move[] =>
  items.map((item) => (me) => move(me, item));

/** Goes to a point and stays a moment, for a switch or a launcher to act. */
function* visit(me: Player, point: Vec): Ticks {
  const climbs = me.riseTo(point) > HEAD_ROOM * me.body.scale || !me.usually(true);
  if (yield* goTo(me, () => point, { climbs })) yield* hold(me, {}, me.vary(18, 0, 90));
  yield* fly(me, 0);
}

function climbOnto(me: Player, { id }: Body): Ticks<boolean> {
  const top = (): Vec | undefined => me.state.bodies.flatMap((body) => (body.id === id ? topOf(me, body) : []))[0];
  return goTo(me, top, { climbs: true, meets: id, short: 0.3 });
}

function travels(me: Player): Move[] {
  const isNearby = nearbyTest(me);
  const stops = [
    // A robot that stops in a doorway holds the door for its partner.
    ...placesOf(me, me.state.robots.length > 1 ? [...STOPS, 'door'] : STOPS),
    ...otherPortals(me),
    ...legsOf(me, 'wind').map((leg) => pointOnBeam(me, leg)),
  ].filter((point) => isNearby(point, HIGHEST_REACH));
  const ledges = ledgesOf(me).filter(({ corner }) => isNearby(corner, JUMP_HEIGHT));
  const steps = me.state.bodies.filter(
    (body) => body !== me.body && body !== me.load && isNearby(topOf(me, body), JUMP_HEIGHT),
  );
  const bridges = legsOf(me, 'bridge')
    .map((leg) => pointOnBeam(me, leg))
    .filter((point) => isNearby(point, JUMP_HEIGHT) && me.riseTo(point) > 0.2);
  const nearLedges = nearest(me, ledges, ({ corner }) => corner, 3);
  const nearSteps = nearest(me, steps, ({ position }) => position, 2);
  return [
    ...forEach(stops, visit),
    ...forEach(nearLedges, (one, { corner, outward }) => mount(one, corner, outward)),
    ...forEach(nearSteps, climbOnto),
    ...forEach(bridges, (one, point) => goTo(one, () => point, { climbs: true })),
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
  const isInReach = (point: Vec): boolean => isNearby(point, HIGHEST_REACH);
  const plugs = handlesOf(me, 'frame').filter(isInReach);
  const presses = forEach([...handlesOf(me, 'button').filter(isInReach), ...plugs], press);
  if (me.load) return [...presses, ...deliveries(me, me.load)];
  const things = thingsOf(me.state).filter(({ build, position }) => build.kind !== 'plank' && isInReach(position));
  const nearThings = nearest(me, things, ({ position }) => position);
  const hung = things
    .filter(({ build }) => build.isJointed)
    .sort((a, b) => me.gapTo(a.position) - me.gapTo(b.position));
  return [
    ...presses,
    ...forEach(nearThings, grab),
    ...forEach(hung.slice(0, 1), (one, thing) => jostle(one, thing, -1, JOSTLES)),
    ...forEach(hung.slice(-1), (one, thing) => jostle(one, thing, 1, JOSTLES)),
    ...(me.robot.cable === null ? plugs : []).flatMap((from, index) =>
      forEach(plugs.slice(index + 1), (one, to) => rewire(one, from, to)),
    ),
  ];
}

function deliveries(me: Player, load: Body): Move[] {
  const isNearby = nearbyTest(me);
  const [{ scale, position }, radius] = [me.body, radiusOf(load)];
  const highLedges = ledgesOf(me).filter(
    ({ corner }) => isNearby(corner, RECOIL_HEIGHT + 2 * radius) && !isNearby(corner, JUMP_HEIGHT),
  );
  const ledges = nearest(me, highLedges, ({ corner }) => corner, 2);
  const beams = legsOf(me, 'laser')
    .map((leg) => pointOnBeam(me, leg))
    .filter((point) => isNearby(point, HEAD_ROOM));
  const shelves = [
    ...placesOf(me, SHELVES).filter((point) => isNearby(point, RECOIL_HEIGHT)),
    ...ledges.map(({ corner, outward }) => addTimes(corner, me.toward(outward), radius + 0.3 * scale)),
    ...beams,
  ];
  // A mirror goes where its beam would run straight to a receiver, or else anywhere in the beam.
  const mirrorSpots = load.build.kind === 'mirror' && beams.length > 0 ? [...placesOf(me, ['receiver']), ...beams] : [];
  const mirrorWays = [me.toward(1), me.toward(-1), me.slanted(1, 1.3), me.slanted(1, -1.3)];
  const sills = placesOf(me, ['door']).map((door) => addTimes(door, me.up, -clamp(me.riseTo(door), 0, RECOIL_HEIGHT)));
  const goals = [...placesOf(me, GOALS), ...sills, ...otherPortals(me)]
    .map((point) => addTimes(point, me.up, radius))
    .filter((point) => distance(point, position) < THROWING_RANGE * scale);
  const nearGoals = nearest(me, goals, (point) => point);
  return [
    ...forEach(shelves, deliver),
    ...mirrorSpots.flatMap((point) => forEach(mirrorWays, (one, way) => deliver(one, point, way))),
    ...forEach(nearGoals, throwAt),
    ...forEach(ledges, (one, { corner }) => recoilJump(one, corner)),
    ...forEach(SIDES, (one, side) => toss(one, one.slanted(side, one.vary(1, -0.3, 4)), !one.usually(true))),
    (one) => putDown(one),
  ];
}

function* respawn(me: Player): Ticks {
  yield { pressed: ['respawn'] };
  yield* fly(me, 0);
}

/** Every robot makes for the exit. The one in front waits for the last, since it may be holding a door. */
function* leaveTogether(me: Player, exit: Vec): Ticks {
  const players = me.state.robots.map(({ seat }) => me.as(seat));
  for (let tick = 0; tick < 3 * TICK_RATE; tick++) {
    const farthest = Math.max(...players.map((one) => Math.abs(one.gapTo(exit))));
    const inputs = [];
    for (const one of players) {
      const gap = one.gapTo(exit);
      const side = farthest - Math.abs(gap) < QUEUE * one.body.scale ? Math.sign(gap) : 0;
      inputs[one.seat] = inputFrom({ move: one.toward(side) }, me.lastInput(one.seat).aim);
    }
    yield inputs;
  }
}

/** The moves that are worth making once from where a robot stands. */
export function movesOnFoot(me: Player): Move[] {
  const isBusy = hasMovers(me) || thingsOf(me.state).some(({ velocity }) => length(velocity) > 1);
  const isLeader = me.state.robots.length > 1 && me.state.robots[0]?.seat === me.seat;
  const isNearAll = (point: Vec): boolean =>
    me.state.robots.every(({ seat }) => nearbyTest(me.as(seat))(point, HIGHEST_REACH));
  const exits = isLeader ? placesOf(me, ['exit']).filter(isNearAll) : [];
  const wait: Move = (one) => (hasMovers(one) ? hold(one, {}, one.vary(150, 30, 300)) : settle(one));
  return [
    ...forEach(exits, leaveTogether),
    ...forEach(SIDES, sweep),
    ...errands(me),
    ...travels(me),
    ...(isBusy ? [wait] : []),
    respawn,
  ];
}
