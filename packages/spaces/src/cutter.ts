import type { Transform } from '@throughline/sim';
import type { HalfPlane, Polygon } from './polygon.ts';

/** One convex polygon that is cut in place. A frame cuts thousands, and `clip` would allocate for every corner. */
export class Cutter {
  /** x then y, for each corner. Past `length` it holds leftovers. */
  places: number[] = [];
  length = 0;
  private spare: number[] = [];

  takePolygon(polygon: Polygon): void {
    this.length = 0;
    for (const { x, y } of polygon) this.add(x, y);
  }

  /** A square of side 1, centred on the origin, once it has been put in its place. */
  takeSquare({ a, b, c, d, e, f }: Transform): void {
    this.length = 0;
    this.add(e - (a + c) / 2, f - (b + d) / 2);
    this.add(e + (a - c) / 2, f + (b - d) / 2);
    this.add(e + (a + c) / 2, f + (b + d) / 2);
    this.add(e - (a - c) / 2, f - (b - d) / 2);
  }

  /** Keeps the part where the line is not negative. */
  cut({ x, y, offset }: HalfPlane): void {
    const { places, length } = this;
    if (length === 0) return;
    this.places = this.spare;
    this.spare = places;
    this.length = 0;
    let fromX = places[length - 2] as number;
    let fromY = places[length - 1] as number;
    let here = x * fromX + y * fromY + offset;
    for (let at = 0; at < length; at += 2) {
      const toX = places[at] as number;
      const toY = places[at + 1] as number;
      const there = x * toX + y * toY + offset;
      if (here * there < 0) {
        const share = here / (here - there);
        this.add(fromX + (toX - fromX) * share, fromY + (toY - fromY) * share);
      }
      if (there >= 0) this.add(toX, toY);
      fromX = toX;
      fromY = toY;
      here = there;
    }
  }

  private add(x: number, y: number): void {
    this.places[this.length++] = x;
    this.places[this.length++] = y;
  }
}
