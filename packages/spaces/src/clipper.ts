import type { Transform } from '@throughline/sim';
import type { HalfPlane, Polygon } from './polygon.ts';

/** Clips one convex polygon in place. Each rendered frame clips thousands, and `clip` would allocate for every corner. */
export class Clipper {
  /** x then y, for each corner. Entries past `length` are stale. */
  coordinates: number[] = [];
  length = 0;
  private spare: number[] = [];

  takePolygon(polygon: Polygon): void {
    this.length = 0;
    for (const { x, y } of polygon) this.add(x, y);
  }

  /** Starts from the unit square, centred on the origin, under a transform. */
  takeSquare({ a, b, c, d, e, f }: Transform): void {
    this.length = 0;
    this.add(e - (a + c) / 2, f - (b + d) / 2);
    this.add(e + (a - c) / 2, f + (b - d) / 2);
    this.add(e + (a + c) / 2, f + (b + d) / 2);
    this.add(e - (a - c) / 2, f - (b - d) / 2);
  }

  /** Keeps the part that is inside the half-plane. */
  cut({ x, y, offset }: HalfPlane): void {
    const { coordinates, length } = this;
    if (length === 0) return;
    this.coordinates = this.spare;
    this.spare = coordinates;
    this.length = 0;
    let fromX = coordinates[length - 2] as number;
    let fromY = coordinates[length - 1] as number;
    let here = x * fromX + y * fromY + offset;
    for (let at = 0; at < length; at += 2) {
      const toX = coordinates[at] as number;
      const toY = coordinates[at + 1] as number;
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
    this.coordinates[this.length++] = x;
    this.coordinates[this.length++] = y;
  }
}
