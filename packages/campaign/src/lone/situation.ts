// What matters about a state, as words. The search treats states with the same words as one.

import {
  type Body,
  bodyOf,
  cross,
  DOOR_THICKNESS,
  distance,
  doorTrack,
  type Element,
  type ElementStatus,
  type ElementType,
  gunOf,
  type Level,
  length,
  type Robot,
  type State,
  sub,
  toVec,
  wiringOf,
} from '@throughline/sim';
import { radiusOf } from '../view.ts';
import { type Floors, faceUnder, squareOf } from './floors.ts';
import type { Waypoint } from './timeline.ts';

/** m/s at scale 1 and pace 1, under which a thing has come to rest. */
const RESTING_SPEED = 0.6;

/** m/s at scale 1 and pace 1 in each band of speed. A fling that is a band faster goes some metres further. */
const SPEED_BAND = 2.5;

/** m/s at scale 1 and pace 1: faster than a robot runs, so something has struck it. */
const SKIDDING_SPEED = 8.5;

/** Metres on a side of the squares that tell places apart, where floors don't. */
const SQUARE = { air: 2.5, thing: 1.5, movingThing: 5, beam: 2, race: 6 };

/** Switches that only follow from others, a tick later. */
const GATES: readonly ElementType[] = ['all', 'any', 'one', 'not'];

export interface Situation {
  /** Where each robot is, and what portals have made of it. */
  readonly places: readonly string[];
  /** All of those together. */
  readonly place: string;
  /** The switches, the frames' links, and what each robot has. */
  readonly switches: string;
  /** What the robots hold. */
  readonly loads: string;
  /** Where bridges and winds lead. */
  readonly beams: string;
  /** The floor and the form of each thing that is not held, and the way that a mirror turns a beam. */
  readonly things: readonly string[];
  /** All of these but the place. */
  readonly setting: string;
  /** What they leave out, and which only sometimes matters: just where things lie, lasers point, and robots are in a race. */
  readonly detail: string;
  /** Whether a timer is running, so that it matters how soon the state was reached. */
  readonly isRace: boolean;
  /** How many switches are on without a robot standing on them. */
  readonly progress: number;
  readonly isInAir: boolean;
  /** Whether every robot stands on tiles, and is not skidding. */
  readonly isOnFloor: boolean;
  /** Whether a thing is still on its way somewhere. */
  readonly isUnsettled: boolean;
}

export const isResting = (body: Body): boolean => length(body.velocity) < RESTING_SPEED * body.scale * body.pace;

export const isSkidding = (body: Body): boolean => length(body.velocity) > SKIDDING_SPEED * body.scale * body.pace;

export const speedBandOf = (body: Body, speed = length(body.velocity)): number =>
  Math.round(speed / (SPEED_BAND * body.scale * body.pace));

export const thingsOf = ({ bodies }: State): Body[] => bodies.filter(({ build }) => build.kind !== 'robot');

/** What portals have done to a body. Handedness matters only to keys and mirrors. */
export function formOf({ scale, down, pace, colour, hourShift, mirrored, build }: Body): string {
  const hand = mirrored && (build.kind === 'key' || build.kind === 'mirror') ? 'm' : '';
  return `${Math.round(scale * 16)}/${down}/${Math.round(pace * 16)}/${colour}/${Math.round(hourShift)}${hand}`;
}

export function situationOf(level: Level, floors: Floors, { state, tracks }: Waypoint): Situation {
  const { switches, switchesOn, beams, lasers, isRace } = elementsOf(level, state);
  const places = state.robots.map((robot, index) => {
    const body = bodyOf(state, robot.seat);
    const where =
      robot.footing === null || isSkidding(body)
        ? `${tracks[index]?.turn ?? 'air'} ${squareOf(body.position, SQUARE.air)} ${speedBandOf(body) >> 1}`
        : floors.under(body);
    return `${where} ${formOf(body)}`;
  });
  const held = state.robots.map(({ hold }) => hold && bodyOf(state, hold.body));
  // One thing that can't be carried off is much like another.
  const loads = held.map((load) => load && (load.build.isJointed ? 'tied' : `${load.id} ${formOf(load)}`)).join();
  const loose = thingsOf(state).filter(({ id }) => state.robots.every(({ hold }) => hold?.body !== id));
  const things = loose
    .filter(({ build }) => !build.isJointed)
    .map((thing) => {
      const where = isResting(thing) ? floors.under(thing) + beamFrom(state, thing) : 'moving';
      return `${thing.id} ${where} ${formOf(thing)}`;
    });
  const spots = loose.map((thing) => squareOf(thing.position, isResting(thing) ? SQUARE.thing : SQUARE.movingThing));
  const racers = isRace ? state.robots.map(({ seat }) => squareOf(bodyOf(state, seat).position, SQUARE.race)) : '';
  const progress = switchesOn.filter((index) => !places.some((place) => place.startsWith(`p${index} `))).length;
  const all = `${switches} ${state.robots.map((robot) => kitOf(level, state, robot))}`;
  const setting = `${all}|${loads}|${beams}|${things}`;
  return {
    places,
    place: places.join('&'),
    progress,
    switches: all,
    loads,
    beams,
    things,
    setting,
    detail: `${spots} ${held.map((load) => load?.id)} ${lasers} ${racers}`,
    isRace,
    isOnFloor: state.robots.every(
      ({ seat, footing }) => footing && !isSkidding(bodyOf(state, seat)) && faceUnder(level, bodyOf(state, seat)),
    ),
    isInAir: state.robots.some(({ footing }) => footing === null),
    isUnsettled: !loose.every((thing) => thing.build.isJointed || isResting(thing)),
  };
}

/** The way that a mirror sends a beam on, if it is in one. That sets it apart from the same mirror elsewhere on its floor. */
function beamFrom({ statuses }: State, { build, position }: Body): string {
  if (build.kind !== 'mirror') return '';
  const legs = statuses.flatMap((status) => (status !== null && 'legs' in status ? status.legs : []));
  const leg = legs.find(({ from }) => distance(from, position) < build.size / 2);
  return leg
    ? ` shining ${[leg.to.x - leg.from.x, leg.to.y - leg.from.y].map((run) => Math.sign(Math.round(run)))}`
    : '';
}

function isInDoorway(door: Element<'door'>, body: Body): boolean {
  const offset = sub(body.position, toVec(door.at));
  const isInLine = Math.abs(cross(doorTrack(door).along, offset)) < radiusOf(body) + DOOR_THICKNESS / 2;
  return isInLine && length(offset) < door.length / 2 + radiusOf(body);
}

function kitOf(level: Level, { tweaks }: State, { seat, cable, checkpoint }: Robot): string {
  const gun = tweaks ? JSON.stringify(tweaks) : level.file.guns.indexOf(gunOf(level, seat));
  return `${gun} ${cable} ${checkpoint}`;
}

function elementsOf(
  level: Level,
  state: State,
): { switches: string; switchesOn: number[]; beams: string; lasers: string; isRace: boolean } {
  const { signals, powered } = wiringOf(level, state.statuses);
  const switchesOn = level.file.elements.flatMap(({ type }, index) =>
    signals[index] && !GATES.includes(type) ? index : [],
  );
  const found = { switches: `${switchesOn}`, switchesOn, beams: '', lasers: '', isRace: false };
  level.file.elements.forEach((element, index) => {
    const statusAs = <Status>(): Status => state.statuses[index] as Status;
    if ('seconds' in element && element.seconds !== undefined && element.type !== 'speech') {
      found.isRace ||= signals[index] === true || powered[index] === true;
    }
    if (element.type === 'frame') found.switches += ` ${index}>${statusAs<ElementStatus<'frame'>>().link}`;
    if (element.type === 'counter') found.switches += ` ${index}=${statusAs<ElementStatus<'counter'>>().count}`;
    if (element.type === 'door' && statusAs<ElementStatus<'door'>>().shut < 1) {
      // A robot is a wedge only for its partner.
      const wedges = state.robots.length === 1 ? thingsOf(state) : state.bodies;
      if (wedges.some((body) => isResting(body) && isInDoorway(element, body))) found.switches += ` ${index}wedged`;
    }
    if (element.type === 'platform' && element.inputs.length > 0) {
      const share = statusAs<ElementStatus<'platform'>>().travelled / distance(toVec(element.at), toVec(element.to));
      found.beams += ` ${index}@${Math.round(2 * share)}`;
    }
    if (element.type === 'bridge' || element.type === 'wind' || element.type === 'laser') {
      const last = statusAs<ElementStatus<'bridge'>>().legs.at(-1);
      const line = last ? ` ${squareOf(last.from, SQUARE.beam)}` : '';
      if (element.type === 'laser') found.lasers += line;
      else found.beams += line;
    }
  });
  return found;
}
