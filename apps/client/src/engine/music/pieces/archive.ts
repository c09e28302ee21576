// A barcarolle for a piano that has been left under water.

import { CHOIR, CLARINET, HARP, KALIMBA, MARIMBA, PIANO, PLUCKED_BASS } from '../instruments.ts';
import { bass, chord, definePiece } from '../piece.ts';

export const PIECE = definePiece({
  key: 'B minor',
  metre: '9/8',
  tempo: 84,
  volume: -10.5,
  reverb: 0.7,
  parts: [
    { layer: 0, instrument: PIANO, volume: 0, plays: 'melody' },
    { layer: 0, instrument: PLUCKED_BASS, volume: -7, plays: bass('E2', '1 - - - - - 2 - -') },
    { layer: 0, instrument: CHOIR, volume: -18, pan: 0.25, plays: chord('F#3', '123 - - - - - - - -') },
    { layer: 1, instrument: HARP, volume: -11, pan: -0.4, plays: chord('A3', '. 1 2 3 - 2 4 - 2 | . 1 2 3 4 3 2 - -') },
    {
      layer: 2,
      instrument: CLARINET,
      volume: -12,
      pan: 0.4,
      plays: chord('D5', '. . . 2 - - 1 - - | . . . 1 - - - - -'),
    },
    {
      layer: 3,
      instrument: KALIMBA,
      volume: -16,
      pan: -0.3,
      plays: chord('F#5', '. . 1 . . . . 3 2 | . . . . 2 . . . 1'),
    },
    { layer: 'rush', instrument: MARIMBA, volume: -9, pan: 0.4, plays: chord('F#4', '1 2 3 2 3 4 3 4 5') },
  ],
  sections: {
    verse: {
      chords: 'Bm | G | D | A | Em | Bm | G | F#m',
      melody: [
        'D4 - - F#4 - C#5 B4 - - | B4 - - - - A4 G4 - - | F#4 - - A4 - - D5 - - | C#5 - - - - - . . .',
        'B4 - - G4 - B4 E5 - - | D5 - - C#5 - D5 B4 - - | G4 - - B4 - A4 G4 - - | F#4 - - - - - . . .',
      ],
    },
    answer: {
      chords: 'Bm | G | Em | A | D | G | F#m | Bm',
      melody: [
        'D4 - - F#4 - C#5 B4 - - | D5 - - - - E5 D5 - B4 | G5 - - F#5 - G5 E5 - - | E5 - - - - - . . .',
        'F#5 - - E5 - D5 A4 - - | B4 - - D5 - B4 G4 - - | A4 - - F#4 - A4 C#5 - - | B4 - - - - - . . .',
      ],
    },
    rising: {
      chords: 'Gmaj7 | A | F#m | Bm | Em7 | A | D | F#m7',
      melody: [
        '. . . B4 D5 E5 F#5 - - | E5 - - - - - C#5 - - | . . . A4 B4 C#5 F#5 - - | D5 - - - - - B4 - -',
        '. . . G4 B4 C#5 D5 - - | C#5 - - E5 - - A5 - - | F#5 - - - - E5 D5 - - | C#5 - - - - - . . .',
      ],
    },
    sinking: {
      chords: 'Em | D | G | Bm | Em | D | G | A',
      melody: [
        'G5 - - E5 - - B4 - - | F#5 - - D5 - - A4 - - | D5 - - B4 - - G4 - A4 | B4 - - - - - . . .',
        'E5 - F#5 G5 - F#5 E5 - B4 | D5 - E5 F#5 - E5 D5 - A4 | B4 - - D5 - - G4 - - | A4 - - - - - . . .',
      ],
    },
    interlude: { chords: 'Bm | Gmaj7 | Em7 | F#m' },
  },
  form: ['verse', 'answer', 'rising', 'interlude', 'sinking', 'answer', 'interlude'],
  ending: { chords: 'F#m | Bm', melody: ['. . D4 F#4 - - C#5 - - | B4 - - - - - - - -'] },
});
