import { THEME_IDS } from '@throughline/sim';
import { describe, expect, test } from 'vitest';
import { NOTE } from '../audio/sound.ts';
import { chordOf, hertzOf, pitchOf, strokesIn } from './notation.ts';
import { bass, chord, loadPiece, METRES } from './piece.ts';
import { scoreOf } from './score.ts';

const PIECES = await Promise.all(THEME_IDS.map(async (place) => [place, await loadPiece(place)]));

const MODES = {
  major: [0, 2, 4, 5, 7, 9, 11],
  minor: [0, 2, 3, 5, 7, 8, 10],
  dorian: [0, 2, 3, 5, 7, 9, 10],
  lydian: [0, 2, 4, 6, 7, 9, 11],
  mixolydian: [0, 2, 4, 5, 7, 9, 10],
};

const melodyOf = ({ notes }) => notes.filter(({ part }) => part.plays === 'melody');

describe.each(PIECES)('the piece for %s', (_, piece) => {
  const { bars, ending } = scoreOf(piece);
  const [tonic, mode] = piece.key.split(' ');
  const scale = MODES[mode].map((interval) => (pitchOf(`${tonic}4`) + interval) % 12);
  const numbered = [...bars, ...ending].map((bar, index) => ({ ...bar, name: `bar ${index + 1}` }));
  const barsWhere = (isWrong) => numbered.filter(isWrong).map(({ name }) => name);

  test('has 32 bars of written melody, and plays for a minute and a half before it repeats', () => {
    expect(new Set(piece.form)).toEqual(new Set(Object.keys(piece.sections)));
    const written = Object.values(piece.sections).flatMap(({ melody = [] }) =>
      melody.flatMap((line) => line.split('|')),
    );
    expect(written.length).toBeGreaterThanOrEqual(32);
    expect((bars.length * METRES[piece.metre].steps * 30) / piece.tempo).toBeGreaterThan(90);
  });

  test('keeps to its key, which has every note of the effects', () => {
    const isOut = (pitch) => !scale.includes(pitch % 12);
    expect(barsWhere(({ chord, notes }) => chord.some(isOut) || notes.some(({ pitch }) => isOut(pitch)))).toEqual([]);
    const effects = Object.values(NOTE).map((hertz) => Math.round(12 * Math.log2(hertz / hertzOf(0))));
    expect(effects.filter(isOut)).toEqual([]);
  });

  test('keeps its melody between D4 and D6, and every part between E2 and A6', () => {
    const isOutside = (low, high) => (note) => note.pitch < pitchOf(low) || note.pitch > pitchOf(high);
    expect(barsWhere((bar) => melodyOf(bar).some(isOutside('D4', 'D6')))).toEqual([]);
    expect(barsWhere(({ notes }) => notes.some(isOutside('E2', 'A6')))).toEqual([]);
  });

  test('has a note of the chord wherever the melody sounds on a strong beat', () => {
    const isStressed = ({ step, steps }) => METRES[piece.metre].strong.some((at) => at >= step && at < step + steps);
    const isClash = (bar) => melodyOf(bar).some((note) => isStressed(note) && !bar.chord.includes(note.pitch % 12));
    expect(barsWhere(isClash)).toEqual([]);
  });

  test('opens and ends with the motif, and so comes to rest on its tonic', () => {
    const degreesOf = (some) => some.flatMap(melodyOf).map(({ pitch }) => scale.indexOf(pitch % 12) + 1);
    expect(degreesOf(bars).slice(0, 4)).toEqual([3, 5, 2, 1]);
    expect(degreesOf(ending)).toEqual([3, 5, 2, 1]);
    expect(ending.at(-1).chord[0]).toBe(scale[0]);
  });

  test('has a part in every layer', () => {
    expect(new Set(bars.flatMap(({ notes }) => notes.map(({ part }) => part.layer)))).toEqual(
      new Set([0, 1, 2, 3, 'rush']),
    );
  });
});

test('no two places share a key, a metre, a tempo or a leading instrument', () => {
  const leadOf = ({ parts }) => parts.find(({ plays }) => plays === 'melody').instrument;
  for (const pick of [({ key }) => key, ({ metre }) => metre, ({ tempo }) => tempo, leadOf]) {
    expect(new Set(PIECES.map(([, piece]) => pick(piece))).size).toBe(THEME_IDS.length);
  }
});

test('patterns count up the chord from their own register, and a harmony lies under the longer notes', () => {
  const parts = [{ plays: bass('E2', '1 - 2 - 3 -') }, { plays: chord('G3', '12 . 3 . 4 .') }, { plays: 'harmony' }];
  const section = { chords: 'Dmaj7', melody: ['A4 - B4 - F#4 .'] };
  const [{ notes }] = scoreOf({ metre: '3/4', parts, sections: { section }, form: ['section'], ending: section }).bars;
  expect(parts.map((part) => notes.filter((note) => note.part === part).map(({ pitch }) => pitch))).toEqual(
    [['D3', 'A3', 'D4'], ['A3', 'C#4', 'F#4', 'A4'], ['F#4']].map((names) => names.map(pitchOf)),
  );
});

test('a note can be held over a bar line, and a mistake is named', () => {
  expect(strokesIn(['. A4', '- B4'], 2)).toEqual([
    { symbol: 'A4', step: 1, steps: 2 },
    { symbol: 'B4', step: 3, steps: 1 },
  ]);
  expect(() => strokesIn(['A4 - -'], 4)).toThrow('The bar "A4 - -" has 3 steps, not 4.');
  expect(() => pitchOf('F#')).toThrow('needs an octave');
  expect(() => chordOf('H')).toThrow('from A to G');
  expect(() => chordOf('Adim')).toThrow('not a known kind of chord');
});
