// Common shapes of the space that wires and ceiling lamps keep clear of.

import { addTimes, type Box, boxAround, leftOf, outOfWall, type Segment, toVec, type Vec, vec } from '@throughline/sim';
import type { Mounted } from './parts.ts';

type WideMount = Mounted & { readonly width: number };

/** Metres in front of a mounted element that are kept clear, for what lands on it or leaves it. */
const CLEAR_IN_FRONT = 2;

/** Metres into its wall at which wires keep clear of a portal's mouth. They are one step of a wire's route apart. */
const MOUTH_DEPTHS = [0, 0.5, 1];

export function lineInFront(mounted: Mounted): Segment[] {
  const { from, direction } = outOfWall(mounted);
  return [{ from, to: addTimes(from, direction, CLEAR_IN_FRONT) }];
}

export function linesBehindMouth(mouth: WideMount): Segment[] {
  const { from, direction } = outOfWall(mouth);
  return MOUTH_DEPTHS.map((depth) => {
    const side = (way: number): Vec =>
      addTimes(addTimes(from, direction, -depth), leftOf(direction), (way * mouth.width) / 2);
    return { from: side(-1), to: side(1) };
  });
}

/** Three level lines that cover a rectangle. */
export function linesAcross(centre: Vec, width: number, height: number): Segment[] {
  return [-1, 0, 1].map((row) => {
    const middle = vec(centre.x, centre.y + (row * height) / 3);
    return { from: addTimes(middle, vec(width, 0), -0.5), to: addTimes(middle, vec(width, 0), 0.5) };
  });
}

export const boxOfMount = ({ at, width }: WideMount): Box => boxAround(toVec(at), toVec(at), width / 2);

/** Metres round each end of a line that its post covers. */
const POST_REACH = 0.55;

export const boxesOfEnds = ({ from, to }: Segment): Box[] => [from, to].map((end) => boxAround(end, end, POST_REACH));
