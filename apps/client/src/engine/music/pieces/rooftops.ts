// An easy swing for vibraphone, as if from a window across the street.

import { BRUSH, ELECTRIC_PIANO, GUITAR, HORN, PLUCKED_BASS, VIBRAPHONE } from '../instruments.ts';
import { bass, chord, definePiece } from '../piece.ts';

export const PIECE = definePiece({
  key: 'A major',
  metre: '4/4',
  tempo: 90,
  swing: 0.28,
  volume: -9,
  reverb: 0.35,
  parts: [
    { layer: 0, instrument: VIBRAPHONE, volume: -2, pan: 0.1, plays: 'melody' },
    { layer: 0, instrument: PLUCKED_BASS, volume: -5, plays: bass('E2', '1 - - . 2 - - 2 | 1 - - 1 2 - 3 -') },
    {
      layer: 0,
      instrument: ELECTRIC_PIANO,
      volume: -13,
      pan: -0.3,
      plays: chord('G#3', '123 - - 123 - - - . | . 123 - - - . 123 -'),
    },
    {
      layer: 1,
      instrument: GUITAR,
      volume: -15,
      pan: 0.45,
      plays: chord('C#4', '. . 23 . . . 23 1 | . . 23 . . 1 23 .'),
    },
    { layer: 2, instrument: HORN, volume: -11, pan: -0.35, plays: 'harmony' },
    { layer: 3, instrument: BRUSH, volume: -21, pan: 0.25, plays: chord('E5', '1 . 2 1 1 . 2 1') },
    { layer: 'rush', instrument: ELECTRIC_PIANO, volume: -13, pan: -0.45, plays: chord('C#5', '1 2 3 4 3 2 3 2') },
  ],
  sections: {
    verse: {
      chords: 'A | F#m7 | Bm7 | E7 | C#m7 | F#m7 | Dmaj7 | E7',
      melody: [
        '. C#5 E5 B5 A5 - - - | . . F#5 E5 C#5 - A4 - | B4 - D5 F#5 - - E5 D5 | E5 - - - . . . .',
        '. B4 C#5 E5 G#5 - E5 - | F#5 - - E5 C#5 - . . | . A4 D5 E5 F#5 - A5 F#5 | E5 - - - . . . .',
      ],
    },
    answer: {
      chords: 'A | F#m7 | Dmaj7 | C#m7 | Bm7 | E7 | A | Amaj7',
      melody: [
        '. C#5 E5 B5 A5 - - - | . . A5 B5 C#6 - A5 - | F#5 - A5 F#5 - - E5 D5 | E5 - - - . . B4 C#5',
        'D5 - F#5 - A5 - F#5 D5 | E5 - D5 B4 G#4 - B4 - | A4 - - - - - . . | . . . . . . . .',
      ],
    },
    skyline: {
      chords: 'Dmaj7 | E7 | C#m7 | F#m7 | Bm7 | C#m7 | D | Esus4',
      melody: [
        'F#5 - - A5 - - F#5 - | G#5 - - E5 - - . . | E5 - - G#5 - - E5 - | F#5 - - C#5 - - . .',
        'D5 - - F#5 - - D5 - | E5 - - G#5 - - B5 - | A5 - - - F#5 - D5 - | E5 - - - - - . .',
      ],
    },
    stroll: {
      chords: 'F#m7 | Bm7 | E7 | Amaj7 | Dmaj7 | Bm7 | Esus4 | E7',
      melody: [
        'C#5 C#5 . A4 C#5 E5 . . | D5 D5 . B4 D5 F#5 . . | E5 - G#5 F#5 E5 - D5 - | C#5 - - - . . . .',
        'F#5 F#5 . D5 F#5 A5 . . | B5 - A5 F#5 D5 - . . | B4 - E5 - A5 - - - | G#5 - - - . . . .',
      ],
    },
    interlude: { chords: 'Amaj7 | F#m7 | Bm7 | E7' },
  },
  form: ['verse', 'answer', 'skyline', 'interlude', 'stroll', 'answer', 'interlude'],
  ending: { chords: 'E7 | A', melody: ['. . . C#5 E5 - B5 - | A5 - - - - - - -'] },
});
