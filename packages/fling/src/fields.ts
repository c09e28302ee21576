// The model's inputs, and the values that each may take.

/** Percent. Above 100 a pair boosts; the cap keeps a loop from doubling speed more than once a pass. */
export const MAX_EFFICIENCY = 200;

/** The slowest and quickest that a pair can make a body. Inertia goes by 1/pace², so more would strain the game's solver. */
export const [MIN_PACE, MAX_PACE] = [0.25, 4];

/** The largest size of any input, in its own unit: far past any real use, and small enough that no result overflows. */
export const MAX_MAGNITUDE = 1e12;

interface Rule {
  readonly wording: string;
  holds(value: number): boolean;
}

const NOT_NEGATIVE: Rule = { wording: '0 or more', holds: (value) => value >= 0 };
const POSITIVE: Rule = { wording: 'above 0', holds: (value) => value > 0 };
const within = (least: number, most: number): Rule => ({
  wording: `from ${least} to ${most}`,
  holds: (value) => value >= least && value <= most,
});

const RULES = {
  height: NOT_NEGATIVE,
  velocity: null,
  gravity: NOT_NEGATIVE,
  efficiency: within(0, MAX_EFFICIENCY),
  pace: within(MIN_PACE, MAX_PACE),
  portalVelocity: null,
  mass: POSITIVE,
  angle: within(0, 90),
  exitHeight: NOT_NEGATIVE,
  exitSpeed: NOT_NEGATIVE,
  gap: POSITIVE,
  linearDrag: NOT_NEGATIVE,
  quadraticDrag: NOT_NEGATIVE,
} satisfies Record<string, Rule | null>;

export type Field = keyof typeof RULES;

/** Inputs for which the model has no answer. The message is worded to follow the name of `field`. */
export class DropError extends Error {
  constructor(
    readonly field: Field,
    message: string,
  ) {
    super(message);
  }
}

/** What is wrong with one value, whatever the others are, worded to follow the field's name. Null if nothing is. */
export function problemWith(field: Field, value: number): string | null {
  if (!(Math.abs(value) <= MAX_MAGNITUDE)) return `must be a number no larger than 1e12, but is ${value}`;
  const rule = RULES[field];
  return rule === null || rule.holds(value) ? null : `must be ${rule.wording}, but is ${value}`;
}

/** Throws a `DropError` for the first value that has a problem. */
export function check(values: Partial<Record<Field, number>>): void {
  for (const [field, value] of Object.entries(values) as [Field, number][]) {
    const problem = problemWith(field, value);
    if (problem !== null) throw new DropError(field, problem);
  }
}
