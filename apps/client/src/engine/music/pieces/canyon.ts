// A whistled tune over a guitar, at a canter.

import { DRUM, GUITAR, HORN, PLUCKED_BASS, REED_ORGAN, WHISTLE } from '../instruments.ts';
import { bass, chord, definePiece } from '../piece.ts';

export const PIECE = definePiece({
  key: 'A mixolydian',
  metre: '6/8',
  tempo: 106,
  volume: -10,
  reverb: 0.55,
  parts: [
    { layer: 0, instrument: WHISTLE, volume: -5, plays: 'melody' },
    { layer: 0, instrument: PLUCKED_BASS, volume: -6, plays: bass('E2', '1 - - 2 - - | 1 - - - - 2') },
    { layer: 0, instrument: GUITAR, volume: -10, pan: -0.3, plays: chord('A3', '1 - 2 3 - 2 | 1 - 3 4 - 3') },
    { layer: 1, instrument: REED_ORGAN, volume: -17, pan: 0.3, plays: chord('C#4', '123 - - - - -') },
    { layer: 2, instrument: HORN, volume: -11, pan: 0.35, plays: 'harmony' },
    { layer: 3, instrument: DRUM, volume: -9, pan: 0.1, plays: bass('A2', '1 . 2 1 . . | 1 . 2 1 2 2') },
    { layer: 'rush', instrument: GUITAR, volume: -13, pan: 0.45, plays: chord('E4', '123 23 23 234 23 23') },
  ],
  sections: {
    verse: {
      chords: 'A | A | G | D | A | Em | G | A',
      melody: [
        'C#5 - - E5 - B5 | A5 - - - - - | G5 - F#5 D5 - B4 | D5 - - - . .',
        'C#5 - - E5 - A5 | G5 - - E5 - D5 | B4 - D5 G5 - F#5 | E5 - - - . .',
      ],
    },
    answer: {
      chords: 'A | F#m | D | Bm | G | D | A | A',
      melody: [
        'C#5 - - E5 - B5 | A5 - - F#5 - - | A5 - B5 A5 - F#5 | D5 - - - . .',
        'B4 - D5 G5 - E5 | F#5 - E5 D5 - B4 | A4 - - - - - | . . . . . .',
      ],
    },
    ridge: {
      chords: 'D | A | G | D | Bm | F#m | G | Em',
      melody: [
        'F#5 - - A5 - - | E5 - - - . E5 | D5 E5 F#5 G5 - B5 | A5 - - - . .',
        'F#5 - - B5 - - | A5 - F#5 C#5 - - | D5 - B4 D5 - G5 | E5 - - - . .',
      ],
    },
    echoes: {
      chords: 'G | G | D | D | Em | Em | G | Asus4',
      melody: [
        'G5 D5 B4 D5 - - | . . . D5 B4 G4 | A5 F#5 D5 F#5 - - | . . . F#5 D5 A4',
        'B5 G5 E5 G5 - - | . . . G5 E5 B4 | D5 - - G5 - - | E5 - - - . .',
      ],
    },
    interlude: { chords: 'A | A | G | D | A | A | Em | G' },
  },
  form: ['verse', 'answer', 'ridge', 'interlude', 'echoes', 'verse', 'ridge', 'answer', 'interlude'],
  ending: { chords: 'Em | A', melody: ['. . C#5 E5 - B5 | A5 - - - - -'] },
});
