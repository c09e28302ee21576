// A nocturne for a music box, with twelve quavers to the bar as a clock has hours.

import { CELESTA, FLUTE, HARP, MUSIC_BOX, PLUCKED_BASS, STRINGS, WOOD_BLOCK } from '../instruments.ts';
import { bass, chord, definePiece } from '../piece.ts';

export const PIECE = definePiece({
  key: 'D major',
  metre: '12/8',
  tempo: 116,
  volume: -10,
  reverb: 0.6,
  parts: [
    { layer: 0, instrument: MUSIC_BOX, volume: -1, plays: 'melody' },
    { layer: 0, instrument: PLUCKED_BASS, volume: -7, plays: bass('E2', '1 - - - - - 2 - - - - -') },
    { layer: 0, instrument: STRINGS, volume: -18, pan: -0.25, plays: chord('A3', '123 - - - - - - - - - - -') },
    {
      layer: 1,
      instrument: HARP,
      volume: -11,
      pan: 0.4,
      plays: chord('A3', '1 2 3 4 3 2 1 2 3 4 - - | 1 2 3 4 3 2 5 4 3 2 - -'),
    },
    { layer: 2, instrument: FLUTE, volume: -12, pan: -0.4, plays: 'harmony' },
    { layer: 3, instrument: WOOD_BLOCK, volume: -18, pan: 0.3, plays: bass('D5', '2 . . 1 . . 2 . . 1 . 1') },
    { layer: 'rush', instrument: CELESTA, volume: -13, pan: -0.4, plays: chord('D5', '1 2 3 2 3 4 3 4 5 4 3 2') },
  ],
  sections: {
    verse: {
      chords: 'D | Bm | G | A | D | F#m | G | A',
      melody: [
        'F#4 - A4 E5 - - D5 - - - - - | F#5 - E5 D5 - C#5 B4 - - - - -',
        'G4 - B4 D5 - - G5 - - F#5 - D5 | E5 - - - - - . . . A4 - G4',
        'F#4 - A4 E5 - - D5 - - F#5 - - | A5 - - F#5 - E5 C#5 - - - - -',
        'B4 - D5 G5 - F#5 D5 - - B4 - - | A4 - - - - - . . . . . .',
      ],
    },
    answer: {
      chords: 'D | Bm | Em | A | G | D | A | D',
      melody: [
        'F#4 - A4 E5 - - D5 - - - - - | F#5 - A5 B5 - A5 F#5 - - D5 - -',
        'G5 - F#5 E5 - D5 B4 - - E5 - - | C#5 - - - - - . . . . . .',
        'D5 - G5 B5 - A5 G5 - - D5 - - | F#5 - - A5 - F#5 D5 - - A4 - -',
        'E5 - - G5 - F#5 E5 - - C#5 - - | D5 - - - - - - - - . . .',
      ],
    },
    dusk: {
      chords: 'Bm | F#m | G | D | Em | Bm | G | A',
      melody: [
        'B5 - - F#5 - - D5 - - F#5 - - | A5 - - F#5 - - C#5 - - - - -',
        'G5 - - D5 - - B4 - - D5 - E5 | F#5 - - - - - . . . . . .',
        'G5 - - E5 - - B4 - - E5 - G5 | F#5 - - D5 - - B4 - - - - -',
        'B4 C#5 D5 E5 - F#5 G5 - - B5 - - | A5 - - - - - . . . . . .',
      ],
    },
    stars: {
      chords: 'G | A | F#m | Bm | Em7 | G | Asus4 | A',
      melody: [
        '. . . D5 G5 A5 B5 - - - - - | . . . E5 A5 B5 C#6 - - - - -',
        'C#6 - - A5 - - F#5 - - A5 - - | B5 - - - - - F#5 - - - - -',
        '. . . B4 E5 F#5 G5 - - - - - | B5 - - A5 - G5 D5 - - G5 - -',
        'E5 - - - - - D5 - - - - - | C#5 - - - - - . . . . . .',
      ],
    },
    interlude: { chords: 'Gmaj7 | D | Em7 | Asus4' },
  },
  form: ['verse', 'answer', 'dusk', 'interlude', 'stars', 'answer', 'interlude'],
  ending: { chords: 'A | D', melody: ['. . F#4 A4 - - E5 - - - - - | D5 - - - - - - - - - - -'] },
});
