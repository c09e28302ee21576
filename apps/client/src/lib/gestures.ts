// Turns pointer and wheel events into taps, drags and zooms. Positions are in CSS pixels, from any origin.

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** What was under `from` should now be under `to`, and `zoom` times as large. */
export interface PanZoom {
  readonly from: Point;
  readonly to: Point;
  readonly zoom: number;
}

/** Pixels. Two fingers count as at least this far apart, so that a zoom is never zero or infinite. */
const MIN_SPAN = 8;

/** Pixels of scrolling with a mouse wheel that double the zoom. */
const WHEEL_DOUBLING = 400;

const distance = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);
const midpoint = (a: Point, b: Point): Point => ({ x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 });
const span = (a: Point, b: Point): number => Math.max(MIN_SPAN, distance(a, b));

/** Tracks the pointers that are pressed on one element. One drags, and two pinch. */
export class PointerTracker {
  private readonly positions = new Map<number, Point>();
  private isTap = false;

  /** A lone pointer is a tap, and moves nothing, until it is `tapTolerance` pixels from where it was pressed. */
  constructor(private readonly tapTolerance = 0) {}

  get isPinching(): boolean {
    return this.positions.size > 1;
  }

  isPressed(id: number): boolean {
    return this.positions.has(id);
  }

  press(id: number, at: Point): void {
    this.positions.set(id, at);
    this.isTap = !this.isPinching;
  }

  /** Returns null if the pointer is not pressed, or is still a tap. */
  move(id: number, to: Point): PanZoom | null {
    const from = this.positions.get(id);
    if (!from || (this.isTap && distance(from, to) < this.tapTolerance)) return null;
    this.isTap = false;
    this.positions.set(id, to);
    const [, other] = [...this.positions].find(([otherId]) => otherId !== id) ?? [];
    if (!other) return { from, to, zoom: 1 };
    return { from: midpoint(from, other), to: midpoint(to, other), zoom: span(to, other) / span(from, other) };
  }

  /** Returns whether the press was a tap. */
  release(id: number): boolean {
    return this.positions.delete(id) && this.isTap;
  }
}

/**
 * The zoom factor for a wheel event. Browsers report a touchpad's pinch as a wheel with Control held, in much smaller
 * steps: `pinchDoubling` pixels of those double the zoom.
 */
export function wheelZoom({ deltaY, ctrlKey }: Pick<WheelEvent, 'deltaY' | 'ctrlKey'>, pinchDoubling: number): number {
  return 2 ** (-deltaY / (ctrlKey ? pinchDoubling : WHEEL_DOUBLING));
}
