// How a sound is described, and shorthand for describing one.

/** One tone, or one band of noise, which rises for `attack` and then decays. Times are in seconds. */
export interface Layer {
  readonly wave: 'sine' | 'triangle' | 'noise';
  /** Hertz at its start and at its end: a tone's pitch, or the middle of the noise's band. */
  readonly from: number;
  readonly to: number;
  /** At its loudest, as a share of full scale. */
  readonly gain: number;
  readonly duration: number;
  readonly delay?: number;
  readonly attack?: number;
}

/** Every sound needs something above 300 Hz, because a laptop's speakers give little below that. */
interface Recipe {
  readonly layers: readonly Layer[];
  /** Seconds before the sound may play again. */
  readonly cooldown: number;
  /**
   * Whether the world can repeat it without end, as with impacts. It then fades as it repeats, and has fewer voices.
   */
  readonly isIncidental?: true;
}

/** A recipe under a name that no other sound has. */
export interface Sound extends Recipe {
  readonly name: string;
}

/** Names each recipe after its key. */
export function defineSounds<Name extends string>(recipes: Record<Name, Recipe>): Readonly<Record<Name, Sound>> {
  const named = Object.entries<Recipe>(recipes).map(([name, recipe]) => [name, { ...recipe, name }]);
  return Object.fromEntries(named);
}

type Timing = Pick<Layer, 'delay' | 'attack'>;

const sweep =
  (wave: Layer['wave']) =>
  (from: number, to: number, gain: number, duration: number, timing: Timing = {}): Layer => ({
    wave,
    from,
    to,
    gain,
    duration,
    ...timing,
  });

export const [sine, triangle, noise] = [sweep('sine'), sweep('triangle'), sweep('noise')];

/** A struck note, with an octave above it that dies sooner. */
export function chime(hertz: number, gain: number, duration: number, delay = 0): Layer[] {
  return [sine(hertz, hertz, gain, duration, { delay }), sine(2 * hertz, 2 * hertz, gain / 4, duration / 2, { delay })];
}

/** Hertz. Every note is from the pentatonic scale on D, so that sounds which overlap agree with each other. */
export const NOTE = {
  d4: 293.66,
  a4: 440,
  b4: 493.88,
  d5: 587.33,
  e5: 659.26,
  fSharp5: 739.99,
  a5: 880,
  d6: 1174.66,
} as const;

/** Notes struck one after another, `gap` seconds apart. */
export const arpeggio = (notes: readonly number[], gain: number, duration: number, gap: number): Layer[] =>
  notes.flatMap((note, index) => chime(note, gain, duration, gap * index));

/** Short bursts of noise, `gap` seconds apart, each in a band of its own. */
export const rattle = (bands: readonly number[], gain: number, gap: number): Layer[] =>
  bands.map((hertz, index) => noise(hertz, hertz, gain, 0.05, { delay: gap * index }));

/** Seconds. */
export function lengthOf({ layers }: Recipe): number {
  return Math.max(...layers.map(({ delay = 0, duration }) => delay + duration));
}
