import { clamp, type Vec } from '@throughline/sim';

/** Metres: a tag's height with a gap, and the overlap over which one rises, so that it slides as robots pass. */
const [ROW, EASE] = [0.7, 0.4];

/** In metres, with the screen's own right and up. */
export interface Tag {
  readonly at: Vec;
  readonly width: number;
}

/** How far each tag must rise so that none hides another. Every chamber ends with all the robots in one doorway. */
export function liftsOf(tags: readonly Tag[]): number[] {
  const placed: { x: number; y: number; width: number }[] = [];
  return tags.map(({ at, width }) => {
    let { y } = at;
    for (const other of placed.toSorted((a, b) => a.y - b.y)) {
      const across = clamp(((width + other.width) / 2 - Math.abs(at.x - other.x)) / EASE + 1, 0, 1);
      const under = clamp((y + ROW - other.y) / EASE, 0, 1);
      y += across * under * Math.max(0, other.y + ROW - y);
    }
    placed.push({ x: at.x, y, width });
    return y - at.y;
  });
}
