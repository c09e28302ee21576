// A waltz for flute and kalimba.

import { CELESTA, FLUTE, HARP, KALIMBA, PLUCKED_BASS, SHAKER, STRINGS } from '../instruments.ts';
import { bass, chord, definePiece } from '../piece.ts';

export const PIECE = definePiece({
  key: 'G major',
  metre: '3/4',
  tempo: 100,
  volume: -10,
  reverb: 0.45,
  parts: [
    { layer: 0, instrument: FLUTE, volume: -3, plays: 'melody' },
    { layer: 0, instrument: PLUCKED_BASS, volume: -5, plays: bass('E2', '1 - - - - - | 1 - - - 2 -') },
    { layer: 0, instrument: HARP, volume: -13, pan: -0.3, plays: chord('G3', '. . 123 - 23 - | . . 123 - - -') },
    { layer: 1, instrument: KALIMBA, volume: -9, pan: 0.4, plays: chord('D4', '1 2 3 4 3 2 | 1 3 2 4 3 .') },
    { layer: 2, instrument: STRINGS, volume: -17, pan: -0.2, plays: chord('B3', '123 - - - - -') },
    { layer: 3, instrument: SHAKER, volume: -22, pan: 0.3, plays: chord('G5', '. . 1 1 1 . | . . 1 . 1 1') },
    { layer: 'rush', instrument: CELESTA, volume: -13, pan: -0.4, plays: chord('D5', '1 2 3 4 3 2') },
  ],
  sections: {
    verse: {
      chords: 'G | Em | C | D | G | Bm | C | D',
      melody: [
        'B4 - D5 - A5 - | G5 - - - E5 - | E5 - D5 C5 E5 - | D5 - - - . .',
        'B4 - D5 - A5 - | F#5 - - - D5 - | E5 - G5 - E5 C5 | A4 - - - . .',
      ],
    },
    answer: {
      chords: 'G | Em | C | Am | G | D | G | G',
      melody: [
        'B4 - D5 - A5 - | G5 - - - B5 - | G5 - E5 - G5 - | A5 - - G5 E5 -',
        'D5 - B4 - G5 - | F#5 - E5 D5 A4 - | G4 - - - - - | . . . . . .',
      ],
    },
    shade: {
      chords: 'Em | Bm | C | G | Am | Em | C | D',
      melody: [
        'B4 - - E5 G5 - | F#5 - - E5 D5 - | C5 - - E5 G5 - | D5 - - - . .',
        'C5 - - E5 A5 - | G5 - - F#5 E5 - | E5 - D5 - C5 - | D5 - - - . .',
      ],
    },
    climb: {
      chords: 'C | D | Bm | Em | Am | C | Dsus4 | D',
      melody: [
        'G5 - - - E5 G5 | A5 - - - F#5 A5 | B5 - A5 - F#5 - | G5 - - - . .',
        'E5 - C5 - E5 - | G5 - E5 - C5 - | D5 - - - A4 - | D5 - - - . .',
      ],
    },
    interlude: { chords: 'Cmaj7 | G | Cmaj7 | G | Am7 | Em | C | D' },
  },
  form: ['verse', 'answer', 'shade', 'interlude', 'verse', 'climb', 'answer', 'interlude'],
  ending: { chords: 'D | G', melody: ['. B4 D5 - A5 - | G5 - - - - -'] },
});
