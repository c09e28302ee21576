// A work song in seven, which limps like a machine with a tooth missing.

import { ANVIL, CLARINET, DRUM, HORN, MARIMBA, REED_ORGAN, SYNTH_BASS, SYNTH_PLUCK } from '../instruments.ts';
import { bass, chord, definePiece } from '../piece.ts';

export const PIECE = definePiece({
  key: 'E dorian',
  metre: '7/8',
  tempo: 112,
  volume: -10,
  reverb: 0.3,
  parts: [
    { layer: 0, instrument: CLARINET, volume: -3, plays: 'melody' },
    { layer: 0, instrument: SYNTH_BASS, volume: -5, plays: bass('E2', '1 . 1 . 2 - 1 | 1 . 1 . 3 2 .') },
    { layer: 0, instrument: REED_ORGAN, volume: -17, pan: -0.25, plays: chord('G3', '123 - - - - - -') },
    { layer: 1, instrument: MARIMBA, volume: -8, pan: 0.4, plays: chord('B3', '1 3 2 3 1 2 3 | 1 3 2 3 4 3 2') },
    { layer: 2, instrument: HORN, volume: -10, pan: -0.35, plays: 'harmony' },
    { layer: 3, instrument: DRUM, volume: -8, plays: bass('A2', '1 . . . 1 . . | 1 . . 2 1 . 2') },
    { layer: 3, instrument: ANVIL, volume: -17, pan: 0.3, plays: chord('E5', '. . 1 . . . 2 | . . 1 . . 1 .') },
    { layer: 'rush', instrument: SYNTH_PLUCK, volume: -11, pan: -0.4, plays: chord('B4', '1 2 3 2 4 3 2') },
  ],
  sections: {
    verse: {
      chords: 'Em | Em | A | A | Em | G | D | Bm',
      melody: [
        'G4 - B4 F#5 E5 - - | . . E5 D5 B4 - - | C#5 - E5 - A4 - - | . . . . . . .',
        'G4 - B4 F#5 E5 - - | G5 - F#5 E5 D5 - B4 | A4 - D5 - F#5 - E5 | B4 - - - . . .',
      ],
    },
    answer: {
      chords: 'Em | Em | A | A | G | D | Em | Em',
      melody: [
        'G4 - B4 F#5 E5 - - | . . E5 F#5 G5 - - | A5 - G5 F#5 E5 - C#5 | E5 - - - . . .',
        'D5 - B4 - G4 - B4 | A4 - F#4 - A4 - D5 | E5 - - - - - - | . . . . . . .',
      ],
    },
    pour: {
      chords: 'G | D | A | Em | G | D | F#m | Bm',
      melody: [
        'B4 - - - D5 - - | F#5 - - - D5 - - | E5 - - - C#5 - A4 | B4 - - - . . .',
        'B4 - - - D5 - G5 | A5 - - - F#5 - - | F#5 - E5 - C#5 - A4 | B4 - - - . . .',
      ],
    },
    hammers: {
      chords: 'Em | D | G | A | Em | D | G | Bm',
      melody: [
        'E4 E4 G4 . B4 - . | F#4 F#4 A4 . D5 - . | G4 G4 B4 . D5 - E5 | C#5 - - - . . .',
        'E5 E5 B4 . G5 - . | F#5 F#5 D5 . A5 - . | G5 - F#5 E5 D5 - B4 | F#5 - - - . . .',
      ],
    },
    interlude: { chords: 'Em | Em | A | A | Em7 | Em7 | D | Bm' },
  },
  form: ['verse', 'answer', 'pour', 'interlude', 'hammers', 'pour', 'answer', 'interlude'],
  ending: { chords: 'Bm | Em', melody: ['. G4 B4 - F#5 - - | E5 - - - - - -'] },
});
