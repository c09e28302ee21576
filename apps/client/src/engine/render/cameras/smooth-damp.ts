/** Seconds of a frame that a camera acts on, at most, so that it doesn't leap after the page has been hidden. */
export const LONGEST_FRAME = 0.1;

/** A number that moves to its target like a critically damped spring: no jolt as it sets off, and no overshoot. */
export class SmoothDamp {
  speed = 0;

  constructor(public value: number) {}

  /** `lag` is in seconds, and 0 jumps. The result is exact for any length of frame. */
  toward(target: number, lag: number, seconds: number): number {
    if (lag === 0) {
      this.speed = 0;
      this.value = target;
      return target;
    }
    const [rate, gap] = [2 / lag, this.value - target];
    const [decay, push] = [Math.exp(-rate * seconds), this.speed + rate * gap];
    this.value = target + (gap + push * seconds) * decay;
    this.speed = (this.speed - rate * push * seconds) * decay;
    return this.value;
  }
}
