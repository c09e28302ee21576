// A slow hymn for bells of glass.

import { BOWED_BASS, BOWED_GLASS, CELESTA, GLASS_BELL, HARP, MUSIC_BOX, STRINGS } from '../instruments.ts';
import { bass, chord, definePiece } from '../piece.ts';

export const PIECE = definePiece({
  key: 'F# minor',
  metre: '2/2',
  tempo: 76,
  volume: -9,
  reverb: 0.8,
  parts: [
    { layer: 0, instrument: GLASS_BELL, volume: -2, plays: 'melody' },
    { layer: 0, instrument: BOWED_BASS, volume: -11, plays: bass('E2', '1 - - - - - - -') },
    { layer: 0, instrument: BOWED_GLASS, volume: -16, pan: -0.25, plays: chord('A3', '123 - - - - - - -') },
    { layer: 1, instrument: CELESTA, volume: -11, pan: 0.45, plays: chord('C#4', '. 1 2 3 . 4 3 . | . 1 3 . 4 . 2 3') },
    { layer: 2, instrument: STRINGS, volume: -11, pan: -0.4, plays: 'harmony' },
    {
      layer: 3,
      instrument: MUSIC_BOX,
      volume: -19,
      pan: -0.45,
      plays: chord('A5', '. . . 3 . . . 1 | . . 2 . . . 3 1'),
    },
    { layer: 'rush', instrument: HARP, volume: -10, pan: 0.3, plays: chord('F#4', '1 2 3 4 5 4 3 2') },
  ],
  sections: {
    verse: {
      chords: 'F#m | F#m | D | A | Bm | F#m | D | E',
      melody: [
        'A4 - - - C#5 - G#5 - | F#5 - - - - - . . | F#5 - E5 - D5 - A4 - | C#5 - - - - - . .',
        'B4 - - - D5 - F#5 - | A5 - - - F#5 - C#5 - | D5 - - - F#5 - - - | E5 - - - - - . .',
      ],
    },
    answer: {
      chords: 'F#m | D | A | E | Bm | C#m | F#m | F#m',
      melody: [
        'A4 - - - C#5 - G#5 - | F#5 - - - A5 - - - | E5 - - - C#5 - E5 - | B4 - - - - - . .',
        'D5 - C#5 - B4 - D5 - | C#5 - - - G#4 - - - | F#4 - - - - - - - | . . . . . . . .',
      ],
    },
    glare: {
      chords: 'D | E | A | F#m | D | E | C#m | C#m7',
      melody: [
        '. . A5 - F#5 - A5 - | B5 - - - G#5 - - - | . . A5 - E5 - A5 - | C#6 - - - A5 - - -',
        '. . F#5 - D5 - F#5 - | G#5 - - - B5 - G#5 - | E5 - - - - - - - | . . . . . . . .',
      ],
    },
    thaw: {
      chords: 'A | E | Bm | D | A | E | D | C#m7',
      melody: [
        'C#5 - - B4 C#5 - E5 - | B4 - - - G#4 - - - | B4 - - C#5 D5 - F#5 - | A4 - - - - - . .',
        'C#5 - - B4 C#5 - A5 - | G#5 - - - E5 - - - | F#5 - - E5 D5 - F#5 - | E5 - - - - - . .',
      ],
    },
    interlude: { chords: 'Dmaj7 | F#m | Bm7 | C#m7' },
  },
  form: ['verse', 'answer', 'glare', 'interlude', 'thaw', 'answer', 'interlude'],
  ending: { chords: 'C#m | F#m', melody: ['. . A4 - C#5 - G#5 - | F#5 - - - - - - -'] },
});
