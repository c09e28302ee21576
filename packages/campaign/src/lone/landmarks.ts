// What there is round a robot. Distances are for a robot of scale 1, and grow with it.

import {
  addTimes,
  type Body,
  between,
  clamp,
  distance,
  dot,
  type ElementStatus,
  type ElementType,
  facingVector,
  toVec,
  type Vec,
  worldOf,
} from '@throughline/sim';
import { usePointOf } from '../goals/interaction.ts';
import { radiusOf } from '../view.ts';
import { faceUnder } from './floors.ts';
import type { Player } from './player.ts';

/** What is worth going to. */
export const STOPS: readonly ElementType[] = ['exit', 'plate', 'pickup', 'checkpoint', 'zone', 'launcher', 'wind'];

/** Metres past the end of its floor that a robot can jump to. */
export const LEAP = 7;

/** Metres below its floor that it counts as near. */
const STEP_DOWN = 1.5;

/** Only the nearest this many of each sort are planned for. Random moves get to the others. */
const NEAREST = 4;

export function placesOf({ level }: Player, types: readonly ElementType[]): Vec[] {
  return level.file.elements.flatMap((one) => ('at' in one && types.includes(one.type) ? toVec(one.at) : []));
}

export const handlesOf = ({ level }: Player, type: ElementType): Vec[] =>
  level.file.elements.flatMap((element) => (element.type === type && usePointOf(element)) || []);

/** The portals that the robot can't move. */
export const otherPortals = ({ level, state, seat }: Player): Vec[] =>
  worldOf(level, state).open.flatMap(({ at, normal, owner }) => (owner === seat ? [] : addTimes(at, normal, -0.3)));

export const legsOf = ({ level, state }: Player, type: ElementType): { from: Vec; to: Vec }[] =>
  level.file.elements.flatMap((element, index) =>
    element.type === type ? (state.statuses[index] as ElementStatus<'bridge'>).legs : [],
  );

export function nearest<Item>(
  me: Player,
  items: readonly Item[],
  pointOf: (item: Item) => Vec,
  most = NEAREST,
): Item[] {
  const away = (item: Item): number => distance(pointOf(item), me.body.position);
  return items.toSorted((a, b) => away(a) - away(b)).slice(0, most);
}

/** The metres to the robot's right at which its floor begins and ends. */
export function floorEnds(me: Player): readonly [number, number] {
  const face = faceUnder(me.level, me.body);
  const ends = face ? [me.gapTo(face.from), me.gapTo(face.to)] : [-LEAP, LEAP];
  return [Math.min(...ends), Math.max(...ends)];
}

/** Tells whether a point is along the robot's floor or a leap beyond it, and no more than `height` above its feet. */
export function nearbyTest(me: Player): (point: Vec, height: number) => boolean {
  const [[left, right], { scale }] = [floorEnds(me), me.body];
  return (point, height) => {
    const [gap, rise] = [me.gapTo(point), me.riseTo(point)];
    return (
      gap > left - LEAP * scale && gap < right + LEAP * scale && rise > -STEP_DOWN * scale && rise < height * scale
    );
  };
}

/** The corners at which floors end in a drop, each with the side that is open. */
export function ledgesOf(me: Player): { corner: Vec; outward: number }[] {
  const { all } = me.level.faces;
  const own = faceUnder(me.level, me.body);
  return all.flatMap((face) => {
    if (face === own || dot(facingVector(face.facing), me.up) < 0.99) return [];
    const ends = [
      [face.from, face.to, all[face.before]],
      [face.to, face.from, all[face.after]],
    ] as const;
    return ends.flatMap(([corner, other, next]) => {
      const outward = Math.sign(me.gapTo(corner) - me.gapTo(other));
      return next && dot(facingVector(next.facing), me.toward(outward)) > 0.9 ? { corner, outward } : [];
    });
  });
}

export const topOf = (me: Player, body: Body): Vec => addTimes(body.position, me.up, radiusOf(body));

/** The point of a beam that is nearest to the robot along its floor, or a metre along an upright one. */
export function pointOnBeam(me: Player, { from, to }: { from: Vec; to: Vec }): Vec {
  const [start, end] = [me.gapTo(from), me.gapTo(to)];
  const isUpright = Math.abs(end - start) < 1;
  const share = isUpright ? me.riseTo(from) / (me.riseTo(from) - me.riseTo(to) || 1) : start / (start - end);
  const margin = Math.min(0.5, 1 / distance(from, to));
  return between(from, to, clamp(share, margin, 1 - margin));
}

export const hasMovers = ({ level }: Player): boolean =>
  level.file.elements.some(({ type }) => type === 'platform' || type === 'delay');
