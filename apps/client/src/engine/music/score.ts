// Writes a piece out in full: every note of every part, bar by bar.

import { barsIn, type Chord, chordOf, OCTAVE, pitchOf, type Stroke, strokesIn } from './notation.ts';
import { METRES, type Part, type Pattern, type Piece, type Section } from './piece.ts';

export interface Note {
  readonly part: Part;
  readonly pitch: number;
  /** The step of its bar on which it starts, and how many it lasts. */
  readonly step: number;
  readonly steps: number;
}

export interface Bar {
  readonly chord: Chord;
  readonly notes: readonly Note[];
  readonly startsSection: boolean;
  readonly isInterlude: boolean;
}

export interface Score {
  readonly bars: readonly Bar[];
  readonly ending: readonly Bar[];
}

/** Semitones. */
const [MINOR_THIRD, FIFTH] = [3, 7];

export function scoreOf(piece: Piece): Score {
  const { steps } = METRES[piece.metre];
  const ending = barsOf(piece, piece.ending);
  const last = ending.pop() as Bar;
  // The last chord is struck once and left to ring, and a bar's rest follows it.
  const held = last.notes.filter(({ step }) => step === 0).map((note) => ({ ...note, steps }));
  return {
    bars: piece.form.flatMap((name) => barsOf(piece, piece.sections[name] as Section)),
    ending: [...ending, { ...last, notes: held }, { ...last, notes: [] }],
  };
}

function barsOf({ metre, parts }: Piece, section: Section): Bar[] {
  const { steps } = METRES[metre];
  const [chords, tune] = [barsIn(section.chords), section.melody?.flatMap(barsIn)];
  if (tune && tune.length !== chords.length)
    throw new Error(`The melody over "${section.chords}" has ${tune.length} bars, not ${chords.length}.`);
  const strokes = strokesIn(tune ?? [], steps);
  return chords.map(chordOf).map((chord, index) => {
    const melody = strokes
      .map((stroke) => ({ ...stroke, step: stroke.step - index * steps }))
      .filter(({ step }) => step >= 0 && step < steps);
    const notes = parts.flatMap((part) =>
      typeof part.plays === 'string'
        ? melodicLine(part, chord, melody)
        : accompaniment(part.plays, chord, index, steps).map((note) => ({ ...note, part })),
    );
    return { chord, notes, startsSection: index === 0, isInterlude: !tune };
  });
}

function melodicLine(part: Part, chord: Chord, melody: readonly Stroke[]): Note[] {
  return melody.flatMap(({ symbol, step, steps }) => {
    const pitch = pitchOf(symbol);
    if (part.plays === 'melody') return { part, pitch, step, steps };
    if (steps === 1 || !chord.includes(pitch % OCTAVE)) return [];
    const below = pitchesFrom(pitch - MINOR_THIRD - OCTAVE + 1, chord).at(-1) as number;
    return { part, pitch: below, step, steps };
  });
}

function accompaniment(
  { isBass, from, bars }: Pattern,
  chord: Chord,
  barIndex: number,
  stepsInBar: number,
): Omit<Note, 'part'>[] {
  const [patterns, lowest] = [barsIn(bars), pitchOf(from)];
  const [root] = pitchesFrom(lowest, [chord[0]]) as [number];
  // A seventh chord leaves its root to the bass, so that every chord has three notes in each octave.
  const octave = isBass ? [root, root + FIFTH] : pitchesFrom(lowest, chord.slice(-3));
  const pitchAt = (index: number): number =>
    (octave[index % octave.length] as number) + OCTAVE * Math.floor(index / octave.length);
  return strokesIn([patterns[barIndex % patterns.length] as string], stepsInBar).flatMap(({ symbol, step, steps }) =>
    [...symbol].map((digit) => ({ pitch: pitchAt(Number(digit) - 1), step, steps })),
  );
}

/** The pitches of these notes in the octave that starts at `lowest`, in rising order. */
function pitchesFrom(lowest: number, notes: readonly number[]): number[] {
  return Array.from({ length: OCTAVE }, (_, step) => lowest + step).filter((pitch) => notes.includes(pitch % OCTAVE));
}
