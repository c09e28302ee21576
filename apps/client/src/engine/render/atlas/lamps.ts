import {
  addTimes,
  type Box,
  boxAround,
  type Element,
  EMITTER_WIDTH,
  type Face,
  type Level,
  overlaps,
  type Vec,
  vec,
} from '@throughline/sim';
import { presentationOf } from '../../elements/registry.ts';
import { boxOfMount } from '../../elements/shared/obstacles.ts';
import { isAir } from './dressing.ts';

/** Metres between ceiling lamps, at the least. */
const PITCH = 5;

/** Metres. */
const LAMP_WIDTH = 1.9;

/** Metres under its ceiling that a lamp fills, and that must be open air, or it would seem to block the way. */
const DROP = { lamp: 0.5, air: 2 };

/** Metres by which a lamp may move along its ceiling to get out of something's way, in the order tried. */
const SHIFTS = [0, -0.5, 0.5, -1, 1, -1.5, 1.5];

/** Where a ceiling's lamps hang: evenly, but clear of gratings, signs, exits, doors and whatever is mounted there. */
export function lampsOn(ceiling: Face, level: Level, signs: readonly Box[]): Vec[] {
  const taken = [...signs, ...level.file.elements.flatMap(obstaclesOf)];
  // A patch of panel in a metal ceiling is there to be shot at, and a lamp under it would blur its edges.
  const targets = ceiling.surfaces.length > 1 ? ceiling.surfaces.filter(({ material }) => material === 'panel') : [];
  const pointAt = (along: number): Vec => addTimes(ceiling.from, ceiling.tangent, along);
  const isFree = (along: number): boolean => {
    const [from, to] = [along - LAMP_WIDTH / 2, along + LAMP_WIDTH / 2];
    const under = (drop: number): Box => boxAround(pointAt(from), vec(pointAt(to).x, ceiling.from.y - drop), 0.01);
    const isClear = isAir(level, under(DROP.air)) && !taken.some((box) => overlaps(box, under(DROP.lamp)));
    const isOnTarget = targets.some((panel) => panel.from < to && from < panel.to);
    return from > 0 && to < ceiling.length && !isOnTarget && isClear;
  };
  const count = ceiling.length < 3 ? 0 : Math.max(1, Math.floor(ceiling.length / PITCH));
  return Array.from({ length: count }, (_, index) => ((index + 0.5) * ceiling.length) / count).flatMap((middle) => {
    const shift = SHIFTS.find((shift) => isFree(middle + shift));
    return shift === undefined ? [] : pointAt(middle + shift);
  });
}

function obstaclesOf(element: Element): Box[] {
  const own = presentationOf(element).lampObstacles?.(element);
  return own ?? ('facing' in element ? [boxOfMount({ width: EMITTER_WIDTH, ...element })] : []);
}
