import { arpeggio, chime, defineSounds, type Layer, NOTE, noise, type Sound, sine, triangle } from './sound.ts';

const tick = (delay: number): Layer => noise(2200, 2200, 0.2, 0.04, { delay });

/** A clock's bell, whose upper partial is out of tune with its note. */
const bell = (hertz: number, delay: number): Layer[] => [
  ...chime(hertz, 0.13, 0.9, delay),
  sine(2.76 * hertz, 2.76 * hertz, 0.04, 0.4, { delay }),
];

/** The sounds that belong to no one type of element. An element's own sounds are in its file. */
export const SHARED_SOUNDS = defineSounds({
  shotA: {
    cooldown: 0.06,
    layers: [triangle(330, 1320, 0.24, 0.16), noise(1400, 3600, 0.14, 0.12), ...chime(NOTE.a5, 0.17, 0.45, 0.06)],
  },
  shotB: {
    cooldown: 0.06,
    layers: [triangle(990, 220, 0.24, 0.18), noise(2600, 800, 0.16, 0.13), ...chime(NOTE.d5, 0.18, 0.45, 0.06)],
  },
  refused: {
    cooldown: 0.1,
    layers: [
      noise(2400, 1200, 0.2, 0.07),
      triangle(330, 311, 0.27, 0.13),
      triangle(247, 220, 0.3, 0.22, { delay: 0.1 }),
    ],
  },
  // Notes played backward: each swells and is cut off. They overlap as the sound repeats, like a tape being wound.
  rewind: {
    cooldown: 0.24,
    layers: [
      noise(900, 2400, 0.16, 0.3, { attack: 0.24 }),
      triangle(NOTE.d4, NOTE.a4, 0.14, 0.15, { attack: 0.12 }),
      triangle(NOTE.d5, NOTE.a4, 0.12, 0.15, { attack: 0.12, delay: 0.12 }),
    ],
  },
  crossing: {
    cooldown: 0.2,
    isIncidental: true,
    layers: [
      noise(450, 2200, 0.4, 0.36, { attack: 0.05 }),
      sine(196, NOTE.d5, 0.16, 0.34, { attack: 0.03 }),
      sine(NOTE.d4, NOTE.a5, 0.07, 0.38, { attack: 0.05 }),
    ],
  },
  // A crossing's signs. Each pair is one gesture and its reverse: a glide for pace, three bells for colour, and a clock's
  // chime for the hour.
  slowed: {
    cooldown: 0.3,
    isIncidental: true,
    layers: [triangle(NOTE.a5, 110, 0.17, 0.9), ...[0.05, 0.15, 0.32, 0.6].map(tick)],
  },
  quickened: {
    cooldown: 0.3,
    isIncidental: true,
    layers: [triangle(220, NOTE.d6, 0.17, 0.5, { attack: 0.2 }), ...[0.05, 0.22, 0.32, 0.38].map(tick)],
  },
  colourTaken: {
    cooldown: 0.3,
    isIncidental: true,
    layers: arpeggio([NOTE.d6, NOTE.a5, NOTE.fSharp5], 0.13, 0.25, 0.06),
  },
  colourGiven: {
    cooldown: 0.3,
    isIncidental: true,
    layers: arpeggio([NOTE.fSharp5, NOTE.a5, NOTE.d6], 0.13, 0.25, 0.06),
  },
  later: { cooldown: 0.3, isIncidental: true, layers: [...bell(NOTE.d4, 0), ...bell(NOTE.a4, 0.24)] },
  earlier: { cooldown: 0.3, isIncidental: true, layers: [...bell(NOTE.a4, 0), ...bell(NOTE.d4, 0.24)] },
  jump: { cooldown: 0.06, layers: [triangle(240, 620, 0.19, 0.2, { attack: 0.012 }), noise(900, 1600, 0.08, 0.08)] },
  land: {
    cooldown: 0.07,
    layers: [sine(170, 55, 0.42, 0.24), triangle(380, 170, 0.18, 0.11), noise(900, 300, 0.42, 0.16)],
  },
  step: { cooldown: 0.08, layers: [triangle(400, 260, 0.11, 0.08), noise(1900, 1200, 0.07, 0.04)] },
  grab: { cooldown: 0.06, layers: [triangle(NOTE.d4, NOTE.a4, 0.18, 0.12), ...chime(NOTE.e5, 0.14, 0.22, 0.06)] },
  drop: {
    cooldown: 0.06,
    layers: [triangle(NOTE.e5, NOTE.b4, 0.15, 0.1), sine(NOTE.a4, NOTE.d4, 0.18, 0.2, { delay: 0.06 })],
  },
  throw: {
    cooldown: 0.06,
    layers: [sine(220, 110, 0.26, 0.12), noise(2800, 600, 0.45, 0.32, { attack: 0.03 })],
  },
  impact: {
    cooldown: 0.09,
    isIncidental: true,
    // The tones are out of tune with each other as a box's are, so that it knocks and doesn't ring.
    layers: [
      sine(190, 150, 0.3, 0.18),
      sine(437, 420, 0.18, 0.14),
      sine(811, 790, 0.1, 0.09),
      noise(1800, 900, 0.25, 0.05),
    ],
  },
  escape: {
    cooldown: 0.3,
    isIncidental: true,
    layers: [sine(NOTE.d6, NOTE.d4, 0.16, 0.12), sine(NOTE.d4, NOTE.d6, 0.16, 0.18, { delay: 0.1 })],
  },
  solved: {
    cooldown: 1,
    layers: [
      ...[NOTE.d5, NOTE.fSharp5, NOTE.a5, NOTE.d6].flatMap((note, index) =>
        chime(note, 0.16, 0.7 + 0.3 * index, 0.11 * index),
      ),
      ...[NOTE.d4, NOTE.a4].map((note) => triangle(note, note, 0.09, 1.8, { attack: 0.3 })),
    ],
  },
  restart: {
    cooldown: 0.3,
    layers: [
      noise(3000, 400, 0.2, 0.45, { attack: 0.15 }),
      ...[NOTE.a5, NOTE.e5, NOTE.a4].flatMap((note, index) => chime(note, 0.13, 0.3, 0.08 * index)),
    ],
  },
  // One ping is a single bell and the other a rising call, so that the ear can tell them apart too.
  lookHere: { cooldown: 0.1, layers: chime(NOTE.d6, 0.2, 0.55) },
  portalHere: {
    cooldown: 0.1,
    layers: [NOTE.b4, NOTE.e5, NOTE.a5].flatMap((note, index) => chime(note, 0.17, 0.3, 0.07 * index)),
  },
  // A robot's voice is a few quick slides.
  wave: {
    cooldown: 0.3,
    layers: [
      sine(NOTE.d5, NOTE.a5, 0.2, 0.13, { attack: 0.02 }),
      sine(NOTE.a5, NOTE.fSharp5, 0.2, 0.22, { delay: 0.13 }),
    ],
  },
  shrug: {
    cooldown: 0.3,
    layers: [
      triangle(NOTE.a4, NOTE.d5, 0.2, 0.14, { attack: 0.02 }),
      triangle(NOTE.b4, NOTE.d4, 0.22, 0.3, { delay: 0.16 }),
    ],
  },
  dance: {
    cooldown: 0.6,
    layers: [NOTE.d5, NOTE.fSharp5, NOTE.a5, NOTE.fSharp5, NOTE.d6].map((note, beat) =>
      triangle(note, note, 0.2, 0.16, { delay: 0.1 * beat }),
    ),
  },
  highFive: { cooldown: 0.3, layers: [sine(NOTE.a4, NOTE.d6, 0.2, 0.28, { attack: 0.06 })] },
  slap: {
    cooldown: 0.3,
    layers: [
      noise(2200, 1100, 0.5, 0.09),
      sine(220, 90, 0.2, 0.12),
      ...[NOTE.d5, NOTE.fSharp5, NOTE.a5, NOTE.d6].flatMap((note, index) =>
        chime(note, 0.12, 0.5, 0.06 + 0.05 * index),
      ),
    ],
  },
  count: { cooldown: 0.3, layers: [triangle(NOTE.a4, NOTE.a4, 0.3, 0.3)] },
  go: { cooldown: 0.3, layers: [triangle(NOTE.a5, NOTE.a5, 0.22, 0.7), ...chime(NOTE.d5, 0.12, 0.6)] },
  chat: { cooldown: 0.3, layers: [...chime(NOTE.fSharp5, 0.15, 0.2), ...chime(NOTE.d5, 0.15, 0.3, 0.09)] },
  click: { cooldown: 0.04, layers: [sine(NOTE.d6, NOTE.a5, 0.13, 0.08), noise(3200, 3200, 0.05, 0.025)] },
  buttonOff: {
    cooldown: 0.1,
    layers: [triangle(NOTE.e5, NOTE.e5, 0.18, 0.12), triangle(NOTE.a4, NOTE.a4, 0.22, 0.3, { delay: 0.1 })],
  },
  tick: { cooldown: 0.2, layers: [sine(NOTE.a5, NOTE.a5, 0.13, 0.07), noise(3000, 3000, 0.1, 0.025)] },
  bounce: {
    cooldown: 0.1,
    isIncidental: true,
    layers: [sine(150, NOTE.b4, 0.32, 0.26), triangle(300, 620, 0.1, 0.18, { delay: 0.03 })],
  },
  dispense: {
    cooldown: 0.2,
    layers: [
      noise(3500, 1500, 0.2, 0.22),
      sine(260, 700, 0.24, 0.12, { delay: 0.08 }),
      ...chime(NOTE.b4, 0.1, 0.3, 0.16),
    ],
  },
  recall: {
    cooldown: 0.15,
    layers: [sine(NOTE.a5, 220, 0.17, 0.16), ...arpeggio([NOTE.d4, NOTE.a4, NOTE.d5], 0.12, 0.25, 0.1)],
  },
  clear: {
    cooldown: 0.2,
    layers: [
      noise(5000, 1200, 0.2, 0.3),
      sine(NOTE.a5, NOTE.a4, 0.13, 0.25),
      sine(NOTE.d5, NOTE.d4, 0.14, 0.3, { delay: 0.07 }),
    ],
  },
});

/** A shared sound's name, or one of an element's own sounds. */
export type SoundRef = keyof typeof SHARED_SOUNDS | Sound;
