// The simulation's data as `simulate` publishes it: names for ids, degrees for radians, and [x, y] for vectors.

import {
  type Body,
  type Channel,
  channelsOf,
  formatHash,
  type GameEvent,
  gravityOn,
  hashState,
  hourOf,
  isAsleep,
  type Level,
  MAX_SEATS,
  massOf,
  type State,
  TICK_RATE,
  toDegrees,
  type Vec,
  wrapAngle,
} from '@throughline/sim';

type Point = readonly [x: number, y: number];

export type Detail = string | number | boolean | null | Point;

export interface EventReport {
  readonly type: GameEvent['type'];
  /** Seconds since the start. */
  readonly time: number;
  readonly [detail: string]: Detail;
}

export interface BodyReport {
  readonly id: string;
  readonly position: Point;
  readonly velocity: Point;
  readonly angle: number;
  readonly scale: number;
  readonly mirrored: boolean;
  readonly pace: number;
  readonly colour: readonly Channel[];
  readonly hour: number;
  readonly mass: number;
  readonly gravity: Point;
  readonly asleep: boolean;
}

export interface Outcome {
  readonly ticks: number;
  readonly hash: string;
  readonly solved: boolean;
  readonly bodies: readonly BodyReport[];
}

/** What players do takes effect as a tick starts. Everything else is noticed as it ends. */
const PLAYER_ACTS: ReadonlySet<GameEvent['type']> = new Set(['shot', 'jump', 'grab', 'drop', 'throw']);

export function reportOutcome(level: Level, state: State): Outcome {
  return {
    ticks: state.tick,
    hash: formatHash(hashState(state)),
    solved: state.solvedTick !== null,
    bodies: state.bodies.map((body) => reportBody(level, body)),
  };
}

function reportBody(level: Level, body: Body): BodyReport {
  return {
    id: body.build.name,
    position: toPoint(body.position),
    velocity: toPoint(body.velocity),
    angle: toDegrees(wrapAngle(body.angle)),
    scale: body.scale,
    mirrored: body.mirrored,
    pace: body.pace,
    colour: channelsOf(body.colour),
    hour: hourOf(level.file, body),
    mass: massOf(body),
    gravity: toPoint(gravityOn(body, level.file.gravity)),
    asleep: isAsleep(body),
  };
}

/** The events of the tick that led to `state`, in order of time. */
export function reportEvents(level: Level, state: State): EventReport[] {
  return state.events
    .map((event) => ({ type: event.type, time: timeOf(event, state.tick), ...detailsOf(level, event) }))
    .sort((a, b) => a.time - b.time);
}

function timeOf(event: GameEvent, tick: number): number {
  if (event.type === 'crossing') return event.time;
  return (PLAYER_ACTS.has(event.type) ? tick - 1 : tick) / TICK_RATE;
}

function detailsOf(level: Level, event: GameEvent): Record<string, Detail> {
  return {
    ...('body' in event && { body: bodyName(level, event.body) }),
    ...('element' in event && { element: elementName(level, event.element) }),
    ...typeDetailsOf(event),
  };
}

function typeDetailsOf(event: GameEvent): Record<string, Detail> {
  switch (event.type) {
    case 'crossing':
      return { pair: event.pair, entrySpeed: event.entrySpeed, exitSpeed: event.exitSpeed };
    case 'shot': {
      const end = event.portal % 2 === 0 ? 'a' : 'b';
      return { end, from: toPoint(event.from), to: toPoint(event.to), refused: event.refused };
    }
    case 'land':
    case 'bounce':
      return { speed: event.speed };
    case 'loss':
      return { at: toPoint(event.at), cause: event.to };
    case 'switch':
      return { on: event.on };
    default:
      return {};
  }
}

/** From the level and not the state, which no longer has a body that was lost. A run spawns nothing of its own. */
function bodyName(level: Level, id: number): string {
  return id < MAX_SEATS ? `robot-${id + 1}` : elementName(level, id - MAX_SEATS);
}

/** An element with no id is named as the simulation names cubes and pairs. */
function elementName(level: Level, index: number): string {
  const element = level.file.elements[index];
  return element?.id ?? `${element?.type}-${index}`;
}

function toPoint({ x, y }: Vec): Point {
  return [x, y];
}
