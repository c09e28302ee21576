/** The air resists with `linear`·v + `quadratic`·v² newtons. The fling model leaves it out. */
export interface Drag {
  readonly linear: number;
  readonly quadratic: number;
}

/** The speed, in m/s, at which drag balances weight. With no drag it is Infinity. */
export function terminalSpeed({ linear, quadratic }: Drag, mass: number, gravity: number): number {
  if (linear === 0 && quadratic === 0) return Infinity;
  const weight = mass * gravity;
  // This form of the root still holds when there is no quadratic term.
  return weight === 0 ? 0 : (2 * weight) / (linear + Math.sqrt(linear * linear + 4 * quadratic * weight));
}
