import {
  addTimes,
  type Box,
  boxAround,
  doorTrack,
  type Element,
  EMITTER_WIDTH,
  EXIT_SIZE,
  type Face,
  overlaps,
  toVec,
  type Vec,
} from '@throughline/sim';

/** Metres between ceiling lamps, at the least. */
const PITCH = 5;

/** Metres. */
export const LAMP_WIDTH = 1.9;

/** Metres by which a lamp may move along its ceiling to get out of something's way, in the order tried. */
const SHIFTS = [0, -0.5, 0.5, -1, 1, -1.5, 1.5];

/** Metres round the middle of a door's housing that it covers. */
const HOUSING_REACH = 0.55;

/** Where a ceiling's lamps hang: evenly, but clear of exits, doors and whatever is mounted there. */
export function lampsOn(ceiling: Face, elements: readonly Element[]): Vec[] {
  const taken = elements.flatMap(boxesOf);
  // A patch of panel in a metal ceiling is there to be shot at, and a lamp under it would blur its edges.
  const targets = ceiling.surfaces.length > 1 ? ceiling.surfaces.filter(({ material }) => material === 'panel') : [];
  const pointAt = (along: number): Vec => addTimes(ceiling.from, ceiling.tangent, along);
  const isFree = (along: number): boolean => {
    const [from, to] = [along - LAMP_WIDTH / 2, along + LAMP_WIDTH / 2];
    const lamp = boxAround(pointAt(from), pointAt(to), 0.05);
    const isOnTarget = targets.some((panel) => panel.from < to && from < panel.to);
    return from > 0 && to < ceiling.length && !isOnTarget && !taken.some((box) => overlaps(box, lamp));
  };
  const count = ceiling.length < 3 ? 0 : Math.max(1, Math.floor(ceiling.length / PITCH));
  return Array.from({ length: count }, (_, index) => ((index + 0.5) * ceiling.length) / count).flatMap((middle) => {
    const shift = SHIFTS.find((shift) => isFree(middle + shift));
    return shift === undefined ? [] : pointAt(middle + shift);
  });
}

const boxOfMount = ({ at, width }: Element<'pair'>['a']): Box => boxAround(toVec(at), toVec(at), width / 2);

function boxesOf(element: Element): Box[] {
  if (element.type === 'exit') return [boxAround(toVec(element.at), toVec(element.at), EXIT_SIZE.width / 2)];
  if (element.type === 'pair') return [element.a, element.b].map(boxOfMount);
  if ('facing' in element) return [boxOfMount({ width: EMITTER_WIDTH, ...element })];
  if (element.type !== 'door') return [];
  const { housing } = doorTrack(element);
  return [boxAround(housing, housing, HOUSING_REACH)];
}
