// How a piece of music is written down. docs/music.md explains the notation.

import type { ThemeId } from '@throughline/sim';
import type { Instrument } from './instruments.ts';

/** A step is a quaver. `beats` are the steps of a bar on which a beat falls, and `strong` those that are stressed. */
export interface Metre {
  readonly steps: number;
  readonly beats: readonly number[];
  readonly strong: readonly number[];
}

export const METRES = {
  '2/2': { steps: 8, beats: [0, 4], strong: [0, 4] },
  '3/4': { steps: 6, beats: [0, 2, 4], strong: [0] },
  '4/4': { steps: 8, beats: [0, 2, 4, 6], strong: [0, 4] },
  '5/4': { steps: 10, beats: [0, 2, 4, 6, 8], strong: [0, 6] },
  '6/8': { steps: 6, beats: [0, 3], strong: [0, 3] },
  '7/8': { steps: 7, beats: [0, 2, 4], strong: [0, 4] },
  '9/8': { steps: 9, beats: [0, 3, 6], strong: [0, 6] },
  '12/8': { steps: 12, beats: [0, 3, 6, 9], strong: [0, 6] },
} as const satisfies Record<string, Metre>;

/** The highest layer. Layer 0 always plays, and the others come in as a chamber is worked out. */
export const TOP_LAYER = 3;

export interface Part {
  readonly instrument: Instrument;
  /** `rush` plays only while the robot is going fast. */
  readonly layer: 0 | 1 | 2 | typeof TOP_LAYER | 'rush';
  /** Decibels. */
  readonly volume: number;
  /** From -1 (left) to 1 (right). */
  readonly pan?: number;
  /** `harmony` is a second voice, on the chord's note below each of the melody's longer notes. */
  readonly plays: 'melody' | 'harmony' | Pattern;
}

/** Bars that repeat over the chords. Nothing in them is below the note `from`, so they stay in one register. */
export interface Pattern {
  readonly isBass: boolean;
  readonly from: string;
  readonly bars: string;
}

/** Its digits count the chord's notes upward. */
export const chord = (from: string, bars: string): Pattern => ({ isBass: false, from, bars });

/** Its digits 1, 2 and 3 are the chord's root, the fifth above, and the octave. */
export const bass = (from: string, bars: string): Pattern => ({ isBass: true, from, bars });

export interface Section {
  /** One for each bar. */
  readonly chords: string;
  /** Lines of bars. A section without one gives the ear a rest. */
  readonly melody?: readonly string[];
}

export interface Piece<Name extends string = string> {
  /** Every key has the five notes that the effects use, so that no effect is out of tune with the music. */
  readonly key: `${string} ${'major' | 'minor' | 'dorian' | 'lydian' | 'mixolydian'}`;
  readonly metre: keyof typeof METRES;
  /** Crotchets a minute. */
  readonly tempo: number;
  /** The share of a step by which the quavers between beats are late. */
  readonly swing?: number;
  /** Decibels, set by measurement so that all the places are equally loud. */
  readonly volume: number;
  /** The gain of its reverberation. */
  readonly reverb: number;
  readonly parts: readonly Part[];
  readonly sections: Readonly<Record<Name, Section>>;
  readonly form: readonly NoInfer<Name>[];
  /** Played at the exit. */
  readonly ending: Section;
}

/** Has the type checker compare the form with the sections' names. */
export const definePiece = <Name extends string>(piece: Piece<Name>): Piece => piece;

/** Each place's piece is a download of its own. */
export const loadPiece = async (place: ThemeId): Promise<Piece> => (await import(`./pieces/${place}.ts`)).PIECE;
