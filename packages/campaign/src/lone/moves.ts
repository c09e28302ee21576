// The lone player's repertoire. A move is a few seconds of ordinary inputs, with its particulars drawn at random.

import {
  addTimes,
  type Body,
  between,
  bodyOf,
  direction,
  dot,
  type Element,
  type ElementType,
  type Intent,
  type Level,
  length,
  type Robot,
  type State,
  sub,
  times,
  toVec,
  type Vec,
  worldOf,
} from '@throughline/sim';
import type { EndName } from '../conditions.ts';
import { landingOf, TRIGGERS } from '../goals/gun.ts';
import { handleOf } from '../goals/handles.ts';
import type { Random } from '../random.ts';
import { rightOf, upOf } from '../view.ts';

/** What a move works with. The search puts each new state here before it asks the move for another tick. */
export interface Turn {
  readonly level: Level;
  readonly random: Random;
  state: State;
}

type Move = (turn: Turn) => Generator<Intent, void>;

/** Ticks that a walk lasts at most: 17 m at a run. */
const LONGEST_WALK = 150;

/** Ticks for which a fall or a fling is followed. A later move can take it up from there. */
const LONGEST_FLIGHT = 150;

/** A walk has met a wall once the robot has been slower than this, in m/s at scale 1, for this many ticks. */
const BLOCKED = { speed: 0.3, ticks: 8 };

/** Metres from a thing, at scale 1, at which a robot that goes to use it stops: a carried cube's distance. */
const ARMS_LENGTH = 1.4;

/** Ticks for a held thing to swing round to the aim. */
const SWING_TICKS = 12;

/** Aims that are tried in looking for a panel in sight. */
const LOOKS = 24;

const robotOf = ({ state }: Turn): Robot => state.robots[0] as Robot;
const selfOf = (turn: Turn): Body => bodyOf(turn.state, robotOf(turn).seat);
const anyWay = ({ random }: Turn): Vec => direction(random.between(0, 2 * Math.PI));
const anySide = (turn: Turn): Vec => times(rightOf(selfOf(turn)), turn.random.chance(0.5) ? 1 : -1);
const anyEnd = ({ random }: Turn): EndName => (random.chance(0.5) ? 'a' : 'b');

function* repeat(intent: Intent, ticks: number): Generator<Intent, void> {
  for (let tick = 0; tick < ticks; tick++) yield intent;
}

/** Falls or flies until it lands, with no key down or with one. */
function* fly(turn: Turn, move?: Vec): Generator<Intent, void> {
  for (let tick = 0; tick < LONGEST_FLIGHT && robotOf(turn).footing === null; tick++) yield { move, held: ['jump'] };
}

/** Holds a direction until it is done or blocked, and tries one jump at whatever blocks it. */
function* stride(turn: Turn, move: Vec, isDone: (tick: number) => boolean): Generator<Intent, void> {
  let [blocked, hasJumped] = [0, false];
  for (let tick = 0; tick < LONGEST_WALK && !isDone(tick); tick++) {
    const { velocity, scale } = selfOf(turn);
    blocked = length(velocity) < BLOCKED.speed * scale ? blocked + 1 : 0;
    const jumps = blocked > BLOCKED.ticks;
    if (jumps && hasJumped) return;
    hasJumped ||= jumps;
    yield { move, aim: move, held: ['jump'], pressed: jumps ? ['jump'] : [] };
  }
}

/** Walks until it is within `short` metres of a point along its floor, or has been through a portal. */
function* approach(turn: Turn, point: Vec, short: number): Generator<Intent, void> {
  const start = selfOf(turn);
  const move = times(rightOf(start), Math.sign(dot(sub(point, start.position), rightOf(start))));
  // Some steer all the way down a drop, and some let go at its edge for the guide into a floor portal.
  const letsGo = turn.random.chance(0.5);
  yield* stride(turn, move, () => {
    const { position, velocity, crossings, scale } = selfOf(turn);
    const isFalling = dot(velocity, upOf(start)) < -4 * scale;
    return crossings !== start.crossings || dot(sub(point, position), move) < short * scale || (letsGo && isFalling);
  });
}

/** Fires at a panel in sight, if it finds one. Aims by angle favour what is near, and aims by face what is small. */
function* shoot(turn: Turn, end: EndName): Generator<Intent, void> {
  const { level, random, state } = turn;
  const panels = level.faces.all.flatMap((face) =>
    face.surfaces
      .filter(({ material }) => material === 'panel')
      .map(({ from, to }) => [addTimes(face.from, face.tangent, from), addTimes(face.from, face.tangent, to)] as const),
  );
  for (let look = 0; look < LOOKS; look++) {
    const panel = random.chance(0.7) ? random.pick(panels) : undefined;
    const aim = panel ? sub(between(...panel, random.between(0, 1)), selfOf(turn).position) : anyWay(turn);
    if (landingOf({ level, state, robot: robotOf(turn) }, end, aim) === null) continue;
    yield { aim, pressed: [TRIGGERS[end]] };
    return;
  }
}

const walk: Move = function* (turn) {
  const [move, ticks] = [anySide(turn), turn.random.between(5, LONGEST_WALK / 2)];
  yield* stride(turn, move, (tick) => tick >= ticks);
  yield* fly(turn, turn.random.chance(0.5) ? move : undefined);
};

const jump: Move = function* (turn) {
  const [move, ticks] = [anySide(turn), turn.random.between(0, 40)];
  yield* stride(turn, move, (tick) => tick >= ticks || robotOf(turn).footing === null);
  yield { move, held: ['jump'], pressed: ['jump'] };
  yield* fly(turn, turn.random.chance(0.8) ? move : undefined);
};

const wait: Move = (turn) => repeat({}, turn.random.between(5, 60));

const fire: Move = (turn) => shoot(turn, anyEnd(turn));

/** Makes for an open portal, anyone's, and sees where it leads. */
const enter: Move = function* (turn) {
  const { position } = selfOf(turn);
  const { open } = worldOf(turn.level, turn.state);
  // A portal that is overhead can't be walked into.
  const portal = turn.random.pick(
    open.filter(({ at, halfWidth }) => dot(sub(at, position), upOf(selfOf(turn))) < halfWidth + 1),
  );
  if (portal === undefined) return;
  yield* approach(turn, portal.at, dot(portal.normal, upOf(selfOf(turn))) > 0.9 ? 0.3 : -1);
  yield* repeat({}, 4);
  yield* fly(turn, turn.random.chance(0.3) ? anySide(turn) : undefined);
};

const travel: Move = function* (turn) {
  yield* shoot(turn, 'a');
  yield* shoot(turn, 'b');
  yield* enter(turn);
};

/** Goes to a point, and taps the grab key at it: that picks up, puts down or presses. */
function* tapAt(turn: Turn, point: Vec | undefined): Generator<Intent, void> {
  if (point === undefined) return;
  yield* approach(turn, point, ARMS_LENGTH);
  const aim = sub(point, selfOf(turn).position);
  yield* repeat({ aim }, robotOf(turn).hold ? SWING_TICKS : 1);
  yield { aim, pressed: ['grab'] };
  yield* repeat({}, SWING_TICKS);
}

function placesOf({ file }: Level, isWanted: (element: Element) => boolean): Vec[] {
  return file.elements.flatMap((element) => ('at' in element && isWanted(element) ? toVec(element.at) : []));
}

const handlesOf = ({ file }: Level, type: ElementType): Vec[] =>
  file.elements.flatMap((element) => (element.type === type && handleOf(element)) || []);

const press: Move = (turn) => tapAt(turn, turn.random.pick(handlesOf(turn.level, 'button')));

/** Takes a cable from one door frame to another, or plugs in the one that it has. */
const rewire: Move = function* (turn) {
  const plugs = handlesOf(turn.level, 'frame');
  if (robotOf(turn).cable === null) yield* tapAt(turn, turn.random.pick(plugs));
  if (robotOf(turn).cable !== null) yield* tapAt(turn, turn.random.pick(plugs));
};

/** It is a way home that is quicker than any timer. */
const respawn: Move = (turn) => repeat({ pressed: ['respawn'] }, turn.random.chance(0.3) ? 1 : 0);

const grab: Move = function* (turn) {
  if (robotOf(turn).hold) return;
  yield* tapAt(turn, turn.random.pick(turn.state.bodies.filter(({ build }) => build.kind !== 'robot'))?.position);
};

/** Takes what it holds to a switch. */
const deliver: Move = function* (turn) {
  if (robotOf(turn).hold === null) return;
  yield* tapAt(turn, turn.random.pick(placesOf(turn.level, ({ type }) => type === 'plate' || type === 'socket')));
};

/** Makes straight for an exit. */
const leave: Move = function* (turn) {
  const exit = turn.random.pick(placesOf(turn.level, ({ type }) => type === 'exit'));
  if (exit) yield* approach(turn, exit, 0);
};

/** Drops or throws what it holds, any way at all. With empty hands it presses whatever lies that way. */
const release: Move = function* (turn) {
  const [aim, isHolding] = [anyWay(turn), robotOf(turn).hold !== null];
  if (isHolding) yield* repeat({ aim }, SWING_TICKS);
  yield { aim, pressed: [isHolding && turn.random.chance(0.6) ? 'throw' : 'grab'] };
  if (isHolding) yield* wait(turn);
};

/** Each with its share of the draw. One that has nothing to work on takes no time. */
const REPERTOIRE: readonly (readonly [name: string, move: Move, share: number])[] = [
  ['walk', walk, 2],
  ['jump', jump, 1],
  ['wait', wait, 1],
  ['fire', fire, 2],
  ['enter', enter, 2],
  ['travel', travel, 4],
  ['press', press, 3],
  ['rewire', rewire, 3],
  ['respawn', respawn, 1],
  ['grab', grab, 2],
  ['deliver', deliver, 4],
  ['release', release, 1],
  ['leave', leave, 1],
];

const DECK = REPERTOIRE.flatMap(([name, move, share]) => Array.from({ length: share }, () => ({ name, move })));

export function drawMove(turn: Turn): { name: string; intents: Iterable<Intent> } {
  const { name, move } = turn.random.pick(DECK) as (typeof DECK)[number];
  return { name, intents: move(turn) };
}
