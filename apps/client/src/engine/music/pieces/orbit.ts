// Synthesisers in five, in a mode whose raised fourth never quite comes down.

import { BOWED_BASS, CELESTA, CHOIR, GLASS_BELL, SHAKER, SYNTH_BASS, SYNTH_LEAD, SYNTH_PLUCK } from '../instruments.ts';
import { bass, chord, definePiece } from '../piece.ts';

export const PIECE = definePiece({
  key: 'C lydian',
  metre: '5/4',
  tempo: 108,
  volume: -10,
  reverb: 0.65,
  parts: [
    { layer: 0, instrument: SYNTH_LEAD, volume: -3, plays: 'melody' },
    { layer: 0, instrument: BOWED_BASS, volume: -10, plays: bass('E2', '1 - - - - - 1 - - -') },
    { layer: 0, instrument: CHOIR, volume: -17, pan: -0.25, plays: chord('G3', '123 - - - - - - - - -') },
    { layer: 1, instrument: SYNTH_PLUCK, volume: -9, pan: 0.45, plays: chord('B3', '1 2 3 4 3 2 5 4 3 2') },
    {
      layer: 2,
      instrument: GLASS_BELL,
      volume: -15,
      pan: -0.45,
      plays: chord('E5', '. . . . 3 - - - 2 - | . . 1 - - - . . 2 -'),
    },
    { layer: 3, instrument: SYNTH_BASS, volume: -11, plays: bass('C3', '1 . . 1 . . 1 . 2 .') },
    { layer: 3, instrument: SHAKER, volume: -23, pan: -0.3, plays: chord('G5', '. 1 . 1 . 1 . 1 1 1') },
    { layer: 'rush', instrument: CELESTA, volume: -13, pan: -0.35, plays: chord('C5', '1 2 3 4 5 4 3 4 3 2') },
  ],
  sections: {
    verse: {
      chords: 'C | D | C | D | Em | Bm | C | D',
      melody: [
        'E4 - G4 - D5 - C5 - - - | A4 - - - - - F#4 - A4 - | G4 - C5 - D5 - E5 - - - | F#5 - - - - - - - . .',
        'G5 - - - F#5 - E5 - B4 - | D5 - - - - - B4 - - - | C5 - B4 - G4 - E4 - G4 - | A4 - - - - - - - . .',
      ],
    },
    answer: {
      chords: 'C | D | Am | Em | G | D | C | C',
      melody: [
        'E4 - G4 - D5 - C5 - - - | D5 - - - E5 - F#5 - - - | A5 - - - G5 - E5 - C5 - | B4 - - - - - - - . .',
        'D5 - - - B4 - G5 - - - | F#5 - - - E5 - D5 - A4 - | C5 - - - - - - - - - | . . . . . . . . . .',
      ],
    },
    sunrise: {
      chords: 'Am7 | Bm7 | C | D | Em | G | Am | D',
      melody: [
        'E5 - - - - - A4 - C5 - | F#5 - - - - - B4 - D5 - | G5 - - - - - C5 - E5 - | A5 - - - - - - - . .',
        'B5 - - - A5 - G5 - E5 - | G5 - - - - - D5 - - - | E5 - - - D5 - C5 - E5 - | D5 - - - - - - - . .',
      ],
    },
    drift: {
      chords: 'Em | C | G | D | Em | C | Am | Bm',
      melody: [
        '. . B4 E5 G5 - E5 - - - | . . G4 C5 E5 - C5 - - - | . . G4 B4 D5 - G5 - - - | F#5 - - - - - D5 - . .',
        '. . B4 E5 G5 - B5 - - - | . . C5 E5 G5 - E5 - - - | C5 - - - B4 - A4 - C5 - | B4 - - - - - - - . .',
      ],
    },
    interlude: { chords: 'Cmaj7 | D | Cmaj7 | D' },
  },
  form: ['verse', 'answer', 'interlude', 'drift', 'sunrise', 'answer', 'interlude'],
  ending: { chords: 'G | C', melody: ['. . E4 - G4 - D5 - - - | C5 - - - - - - - - -'] },
});
