/** Seconds for the value to go two thirds of the way to its target. A sudden change of gain would click. */
const TIME_CONSTANT = 0.08;

/** An audio parameter that moves smoothly to its target. It can be set in every frame, and schedules only a change. */
export class SmoothedParam {
  private target: number;

  constructor(
    private readonly parameter: AudioParam,
    private readonly timeConstant = TIME_CONSTANT,
  ) {
    this.target = parameter.value;
  }

  set(target: number, now: number): void {
    if (target === this.target) return;
    this.target = target;
    this.parameter.setTargetAtTime(target, now, this.timeConstant);
  }
}
