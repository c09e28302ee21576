// Reads notes, chords and bars. A pitch is a MIDI number, so middle C (C4) is 60.

export const OCTAVE = 12;

/** Semitones above C. */
const LETTERS: Readonly<Record<string, number>> = { C: 0, D: 2, E: 4, F: 5, G: 7, A: 9, B: 11 };

/** Semitones above the root. */
const QUALITIES: Readonly<Record<string, readonly number[]>> = {
  '': [0, 4, 7],
  m: [0, 3, 7],
  sus4: [0, 5, 7],
  7: [0, 4, 7, 10],
  m7: [0, 3, 7, 10],
  maj7: [0, 4, 7, 11],
};

/** Semitones above C, with the root first. */
export type Chord = readonly [number, ...number[]];

/** Something that is struck on `step`, and lasts for `steps`. */
export interface Stroke {
  readonly symbol: string;
  readonly step: number;
  steps: number;
}

/** Splits a name such as F#m7 into its note, as semitones above C, and the rest. */
function split(name: string): [number, string] {
  const [letter, isSharp] = [LETTERS[name.charAt(0)], name.charAt(1) === '#'];
  if (letter === undefined) throw new Error(`"${name}" does not start with a note from A to G.`);
  return isSharp ? [letter + 1, name.slice(2)] : [letter, name.slice(1)];
}

export function pitchOf(name: string): number {
  const [note, octave] = split(name);
  if (!/^\d$/.test(octave)) throw new Error(`The note "${name}" needs an octave, as in F#4.`);
  return note + OCTAVE * (Number(octave) + 1);
}

export function chordOf(name: string): Chord {
  const [root, quality] = split(name);
  const intervals = QUALITIES[quality];
  if (!intervals) throw new Error(`"${name}" is not a known kind of chord.`);
  return [root, ...intervals.slice(1).map((interval) => (root + interval) % OCTAVE)];
}

export const hertzOf = (pitch: number): number => 440 * 2 ** ((pitch - pitchOf('A4')) / OCTAVE);

export const barsIn = (text: string): string[] => text.split('|').map((bar) => bar.trim());

/** Each bar has a symbol for each step: `-` holds what came before, `.` is a rest, and any other is struck. */
export function strokesIn(bars: readonly string[], stepsInBar: number): Stroke[] {
  const symbols = bars.flatMap((bar) => {
    const steps = bar.split(/ +/);
    if (steps.length !== stepsInBar) throw new Error(`The bar "${bar}" has ${steps.length} steps, not ${stepsInBar}.`);
    return steps;
  });
  const strokes: Stroke[] = [];
  for (const [step, symbol] of symbols.entries()) {
    const last = strokes.at(-1);
    if (symbol !== '-') strokes.push({ symbol, step, steps: 1 });
    else if (last) last.steps++;
  }
  return strokes.filter(({ symbol }) => symbol !== '.');
}
