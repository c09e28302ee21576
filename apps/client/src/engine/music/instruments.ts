// The instruments, each a recipe for one note. Times are in seconds.

/** A sine wave at `ratio` times the note's frequency, which falls to about a third of its gain in each `decay`. */
type Partial = readonly [ratio: number, gain: number, decay: number];

export interface Instrument {
  readonly partials: readonly Partial[];
  readonly attack: number;
  /** The longest that a note can last. */
  readonly length: number;
  /** How long a note takes to die away once it is released. */
  readonly release: number;
  /** The share by which a held note's frequency wavers. */
  readonly vibrato?: number;
  /** Breath, or the knock of a beater: a band of noise round `ratio` times the note's frequency. */
  readonly noise?: Partial;
}

/** The harmonic series with these gains. Each harmonic's decay is the first's over its number to the power `damping`. */
const harmonics = (gains: readonly number[], decay: number, damping = 1): Partial[] =>
  gains.map((gain, index) => [index + 1, gain, decay / (index + 1) ** damping]);

/** Adds a weaker copy of each partial, out of tune by about the share `spread`, so that the two beat slowly. */
const chorus = (partials: readonly Partial[], spread: number): Partial[] =>
  partials.flatMap(([ratio, gain, decay], index): Partial[] => [
    [ratio, gain, decay],
    [ratio * (1 + (index % 2 === 0 ? spread : -spread)), 0.4 * gain, decay],
  ]);

const struck = (length: number, release: number, ...partials: Partial[]): Instrument => ({
  partials,
  attack: 0.005,
  length,
  release,
});

const sustained = (attack: number, release: number, partials: readonly Partial[]): Instrument => ({
  partials,
  attack,
  length: 5,
  release,
});

export const FLUTE: Instrument = {
  ...sustained(0.06, 0.35, harmonics([1, 0.32, 0.14, 0.04, 0.02], 4, 0.3)),
  vibrato: 0.004,
  noise: [3, 0.12, 0.15],
};
export const WHISTLE: Instrument = {
  ...sustained(0.05, 0.4, harmonics([1, 0.07, 0.04], 3, 0)),
  vibrato: 0.007,
  noise: [2, 0.05, 0.6],
};
export const CLARINET = sustained(0.035, 0.25, harmonics([1, 0.06, 0.5, 0.07, 0.2, 0.04, 0.06], 2.5, 0.4));
export const HORN = sustained(0.09, 0.4, harmonics([1, 0.6, 0.32, 0.15, 0.06, 0.02], 3, 0.4));
export const SYNTH_LEAD: Instrument = {
  ...sustained(0.04, 0.9, chorus(harmonics([1, 0.4, 0.24, 0.12, 0.07, 0.04], 3.5), 0.003)),
  vibrato: 0.002,
};

export const STRINGS: Instrument = {
  ...sustained(0.45, 1.6, chorus(harmonics([1, 0.55, 0.36, 0.2, 0.13, 0.07], 9, 0.3), 0.004)),
  vibrato: 0.002,
};
export const CHOIR = sustained(0.6, 1.8, chorus(harmonics([1, 0.5, 0.42, 0.12, 0.03], 9, 0), 0.005));
export const REED_ORGAN = sustained(0.18, 0.8, chorus(harmonics([1, 0.45, 0.4, 0.16, 0.14], 7, 0.2), 0.002));
export const BOWED_GLASS = sustained(0.7, 2, chorus(harmonics([1, 0.22, 0.03, 0.08], 8, 0), 0.003));

export const KALIMBA = struck(1.6, 1.2, [1, 1, 0.4], [2, 0.12, 0.2], [5.9, 0.16, 0.04]);
export const MARIMBA = struck(1.2, 0.8, [1, 1, 0.26], [4, 0.3, 0.07], [9.9, 0.05, 0.02]);
export const VIBRAPHONE = struck(3.5, 1, [1, 1, 1.3], [1.006, 0.2, 1.3], [4, 0.2, 0.3], [10, 0.02, 0.05]);
export const CELESTA = struck(2.5, 1.8, [1, 1, 0.7], [2, 0.2, 0.35], [4, 0.1, 0.12]);
export const MUSIC_BOX = struck(3, 2, [1, 1, 0.9], [2, 0.4, 0.55], [3, 0.12, 0.25], [6.27, 0.1, 0.06]);
export const GLASS_BELL = struck(
  4.5,
  2.2,
  [1, 1, 1.6],
  [1.002, 0.3, 1.6],
  [2, 0.14, 0.9],
  [3, 0.16, 0.45],
  [5.4, 0.04, 0.1],
);
export const HARP = struck(2.5, 1.8, ...harmonics([1, 0.45, 0.22, 0.1, 0.05, 0.02], 0.75));
export const GUITAR = struck(2.2, 1.1, ...harmonics([1, 0.8, 0.55, 0.3, 0.08, 0.14, 0.1, 0.05], 0.7, 0.8));
export const PIANO = struck(4, 0.9, ...chorus(harmonics([1, 0.55, 0.26, 0.16, 0.07, 0.04], 1.5, 0.8), 0.0012));
export const ELECTRIC_PIANO = struck(3.5, 0.4, ...harmonics([1, 0.38, 0.14, 0.05], 1.5), [7, 0.04, 0.08]);
export const SYNTH_PLUCK = struck(1, 0.7, ...harmonics([1, 0.3, 0.4, 0.12, 0.18, 0.05, 0.08], 0.26));

/** The basses are rich in harmonics, because a phone's speaker gives none of their fundamental. */
export const PLUCKED_BASS = struck(3, 0.35, ...harmonics([1, 0.75, 0.42, 0.22, 0.1, 0.05], 1, 0.8));
export const SYNTH_BASS = struck(1.5, 0.15, ...harmonics([1, 0.6, 0.5, 0.3, 0.25, 0.14, 0.1, 0.05], 0.6));
export const BOWED_BASS = sustained(0.15, 0.8, harmonics([1, 0.7, 0.4, 0.24, 0.12, 0.06], 4, 0.3));

export const SHAKER: Instrument = { ...struck(0.3, 0.3), attack: 0.015, noise: [5, 1, 0.04] };
export const BRUSH: Instrument = { ...struck(0.5, 0.5), attack: 0.01, noise: [4, 1, 0.08] };
export const WOOD_BLOCK = struck(0.25, 0.3, [1, 1, 0.03], [2.6, 0.35, 0.015]);
export const ANVIL = struck(0.9, 0.8, [1, 1, 0.16], [2.76, 0.5, 0.09], [5.4, 0.2, 0.04]);
export const DRUM: Instrument = {
  ...struck(0.6, 0.6, [1, 1, 0.11], [1.59, 0.4, 0.06], [2.3, 0.25, 0.04]),
  noise: [6, 0.5, 0.015],
};
