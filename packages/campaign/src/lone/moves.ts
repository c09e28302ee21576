// The moves of the one-robot search. A move is a few seconds of ordinary inputs, with random parameters.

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
import { usePointOf } from '../goals/interaction.ts';
import type { Random } from '../random.ts';
import { rightOf, upOf } from '../view.ts';

/** What a move works with. The search puts each new state here before it asks the move for another tick. */
export interface MoveContext {
  readonly level: Level;
  readonly random: Random;
  state: State;
}

type Move = (context: MoveContext) => Generator<Intent, void>;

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

const robotOf = ({ state }: MoveContext): Robot => state.robots[0] as Robot;
const selfOf = (context: MoveContext): Body => bodyOf(context.state, robotOf(context).seat);
const anyWay = ({ random }: MoveContext): Vec => direction(random.between(0, 2 * Math.PI));
const anySide = (context: MoveContext): Vec => times(rightOf(selfOf(context)), context.random.chance(0.5) ? 1 : -1);
const anyEnd = ({ random }: MoveContext): EndName => (random.chance(0.5) ? 'a' : 'b');

function* repeat(intent: Intent, ticks: number): Generator<Intent, void> {
  for (let tick = 0; tick < ticks; tick++) yield intent;
}

/** Falls or flies until it lands, with no key down or with one. */
function* fly(context: MoveContext, move?: Vec): Generator<Intent, void> {
  for (let tick = 0; tick < LONGEST_FLIGHT && robotOf(context).footing === null; tick++) yield { move, held: ['jump'] };
}

/** Holds a direction until it is done or blocked, and tries one jump at whatever blocks it. */
function* stride(context: MoveContext, move: Vec, isDone: (tick: number) => boolean): Generator<Intent, void> {
  let [blocked, hasJumped] = [0, false];
  for (let tick = 0; tick < LONGEST_WALK && !isDone(tick); tick++) {
    const { velocity, scale } = selfOf(context);
    blocked = length(velocity) < BLOCKED.speed * scale ? blocked + 1 : 0;
    const jumps = blocked > BLOCKED.ticks;
    if (jumps && hasJumped) return;
    hasJumped ||= jumps;
    yield { move, aim: move, held: ['jump'], pressed: jumps ? ['jump'] : [] };
  }
}

/** Walks until it is within `short` metres of a point along its floor, or has been through a portal. */
function* approach(context: MoveContext, point: Vec, short: number): Generator<Intent, void> {
  const start = selfOf(context);
  const move = times(rightOf(start), Math.sign(dot(sub(point, start.position), rightOf(start))));
  // Some steer all the way down a drop, and some let go at its edge for the guide into a floor portal.
  const letsGo = context.random.chance(0.5);
  yield* stride(context, move, () => {
    const { position, velocity, crossings, scale } = selfOf(context);
    const isFalling = dot(velocity, upOf(start)) < -4 * scale;
    return crossings !== start.crossings || dot(sub(point, position), move) < short * scale || (letsGo && isFalling);
  });
}

/** Fires at a panel in sight, if it finds one. Aims by angle favour what is near, and aims by face what is small. */
function* shoot(context: MoveContext, end: EndName): Generator<Intent, void> {
  const { level, random, state } = context;
  const panels = level.faces.all.flatMap((face) =>
    face.surfaces
      .filter(({ material }) => material === 'panel')
      .map(({ from, to }) => [addTimes(face.from, face.tangent, from), addTimes(face.from, face.tangent, to)] as const),
  );
  for (let look = 0; look < LOOKS; look++) {
    const panel = random.chance(0.7) ? random.pick(panels) : undefined;
    const aim = panel ? sub(between(...panel, random.between(0, 1)), selfOf(context).position) : anyWay(context);
    if (landingOf({ level, state, robot: robotOf(context) }, end, aim) === null) continue;
    yield { aim, pressed: [TRIGGERS[end]] };
    return;
  }
}

const walk: Move = function* (context) {
  const [move, ticks] = [anySide(context), context.random.between(5, LONGEST_WALK / 2)];
  yield* stride(context, move, (tick) => tick >= ticks);
  yield* fly(context, context.random.chance(0.5) ? move : undefined);
};

const jump: Move = function* (context) {
  const [move, ticks] = [anySide(context), context.random.between(0, 40)];
  yield* stride(context, move, (tick) => tick >= ticks || robotOf(context).footing === null);
  yield { move, held: ['jump'], pressed: ['jump'] };
  yield* fly(context, context.random.chance(0.8) ? move : undefined);
};

const wait: Move = (context) => repeat({}, context.random.between(5, 60));

const fire: Move = (context) => shoot(context, anyEnd(context));

/** Walks into any open portal, and follows the flight that comes after. */
const enter: Move = function* (context) {
  const { position } = selfOf(context);
  const { open } = worldOf(context.level, context.state);
  // A portal that is overhead can't be walked into.
  const portal = context.random.pick(
    open.filter(({ at, halfWidth }) => dot(sub(at, position), upOf(selfOf(context))) < halfWidth + 1),
  );
  if (portal === undefined) return;
  yield* approach(context, portal.at, dot(portal.normal, upOf(selfOf(context))) > 0.9 ? 0.3 : -1);
  yield* repeat({}, 4);
  yield* fly(context, context.random.chance(0.3) ? anySide(context) : undefined);
};

const travel: Move = function* (context) {
  yield* shoot(context, 'a');
  yield* shoot(context, 'b');
  yield* enter(context);
};

/** Goes to a point, and taps the grab key at it: that picks up, puts down or presses. */
function* tapAt(context: MoveContext, point: Vec | undefined): Generator<Intent, void> {
  if (point === undefined) return;
  yield* approach(context, point, ARMS_LENGTH);
  const aim = sub(point, selfOf(context).position);
  yield* repeat({ aim }, robotOf(context).hold ? SWING_TICKS : 1);
  yield { aim, pressed: ['grab'] };
  yield* repeat({}, SWING_TICKS);
}

function placesOf({ file }: Level, isWanted: (element: Element) => boolean): Vec[] {
  return file.elements.flatMap((element) => ('at' in element && isWanted(element) ? toVec(element.at) : []));
}

const usePointsOf = ({ file }: Level, type: ElementType): Vec[] =>
  file.elements.flatMap((element) => (element.type === type && usePointOf(element)) || []);

const press: Move = (context) => tapAt(context, context.random.pick(usePointsOf(context.level, 'button')));

/** Takes a cable from one door frame to another, or plugs in the one that it has. */
const rewire: Move = function* (context) {
  const plugs = usePointsOf(context.level, 'frame');
  if (robotOf(context).cable === null) yield* tapAt(context, context.random.pick(plugs));
  if (robotOf(context).cable !== null) yield* tapAt(context, context.random.pick(plugs));
};

/** A respawn reaches the spawn or checkpoint faster than any timer runs out. */
const respawn: Move = (context) => repeat({ pressed: ['respawn'] }, context.random.chance(0.3) ? 1 : 0);

const grab: Move = function* (context) {
  if (robotOf(context).hold) return;
  yield* tapAt(
    context,
    context.random.pick(context.state.bodies.filter(({ build }) => build.kind !== 'robot'))?.position,
  );
};

/** Takes what it holds to a switch. */
const deliver: Move = function* (context) {
  if (robotOf(context).hold === null) return;
  yield* tapAt(
    context,
    context.random.pick(placesOf(context.level, ({ type }) => type === 'plate' || type === 'socket')),
  );
};

/** Walks straight toward an exit. */
const leave: Move = function* (context) {
  const exit = context.random.pick(placesOf(context.level, ({ type }) => type === 'exit'));
  if (exit) yield* approach(context, exit, 0);
};

/** Drops or throws what it holds, any way at all. With empty hands it presses whatever lies that way. */
const release: Move = function* (context) {
  const [aim, isHolding] = [anyWay(context), robotOf(context).hold !== null];
  if (isHolding) yield* repeat({ aim }, SWING_TICKS);
  yield { aim, pressed: [isHolding && context.random.chance(0.6) ? 'throw' : 'grab'] };
  if (isHolding) yield* wait(context);
};

/** Each move with its weight in the random draw. A move that has nothing to act on takes no ticks. */
const MOVES: readonly (readonly [name: string, move: Move, share: number])[] = [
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

const WEIGHTED_MOVES = MOVES.flatMap(([name, move, share]) => Array.from({ length: share }, () => ({ name, move })));

export function drawMove(context: MoveContext): { name: string; intents: Iterable<Intent> } {
  const { name, move } = context.random.pick(WEIGHTED_MOVES) as (typeof WEIGHTED_MOVES)[number];
  return { name, intents: move(context) };
}
