import { between, distance, type Vec } from '@throughline/sim';
import type { Viewport } from '../state/viewport.ts';

/** The pointers that are pressed on the level. Two fingers pan and zoom it. */
export class Pinch {
  private readonly fingers = new Map<number, Vec>();

  constructor(private readonly view: Viewport) {}

  get isOn(): boolean {
    return this.fingers.size > 1;
  }

  has(finger: number): boolean {
    return this.fingers.has(finger);
  }

  press(finger: number, pixel: Vec): void {
    this.fingers.set(finger, pixel);
  }

  move(finger: number, pixel: Vec): void {
    const [old, [, other] = []] = [this.fingers.get(finger), [...this.fingers].find(([id]) => id !== finger)];
    if (old === undefined) return;
    this.fingers.set(finger, pixel);
    if (other === undefined) return;
    const held = this.view.pointAt(between(old, other, 0.5));
    this.view.zoom(distance(pixel, other) / Math.max(distance(old, other), 1));
    this.view.hold(held, between(pixel, other, 0.5));
  }

  lift(finger: number): void {
    this.fingers.delete(finger);
  }
}
