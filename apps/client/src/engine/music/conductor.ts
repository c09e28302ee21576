import type { Mood } from './mood.ts';
import { METRES, type Metre, type Piece, TOP_LAYER } from './piece.ts';
import { type Bar, type Note, type Score, scoreOf } from './score.ts';

/** How the piece is to be played. It changes only on a beat. */
interface Expression {
  /** Steps a second. */
  readonly rate: number;
  /** Decibels. */
  readonly volume: number;
  /** Hertz, above which the music is muffled. */
  readonly cutoff: number;
}

interface Step extends Expression {
  readonly released: readonly Note[];
  readonly struck: readonly Note[];
  /** The gain of the notes that are struck. */
  readonly accent: number;
  /** The share of a step by which it is late. */
  readonly delay: number;
  /** How many steps later the next beat is. */
  readonly untilBeat: number;
}

const TONES = {
  day: { volume: 0, cutoff: 5000 },
  night: { volume: -3, cutoff: 1500 },
  paused: { volume: -6, cutoff: 700 },
};

/** What a full rush adds, in decibels and in octaves of cutoff. Its own part plays above the share `partFrom`. */
const SWELL = { volume: 2.5, octaves: 0.7, partFrom: 0.25 };

/** The tempo goes by the square root of the robot's pace, up to this factor. Any quicker, and the tunes are a gabble. */
const QUICKEST = 1.4;

const ACCENTS = { strong: 1, beat: 0.88, between: 0.76 };

/** Walks through a piece one step at a time, and decides what is played. It makes no sound itself. */
export class Conductor {
  private readonly score: Score;
  private readonly metre: Metre;
  /** The next bar of the form, and the bars of the ending that come before it. */
  private nextBar = 0;
  private ending: Bar[] = [];
  private bar: Bar;
  private step = 0;
  private held: { readonly note: Note; left: number }[] = [];
  private layer = 0;
  /** Steps since a layer last came or went. */
  private layerAge = Infinity;
  /** As it was at the last beat. */
  private mood: Mood;

  constructor(
    private readonly piece: Piece,
    mood: Mood,
  ) {
    this.score = scoreOf(piece);
    this.metre = METRES[piece.metre];
    this.bar = this.score.bars[0] as Bar;
    this.mood = mood;
  }

  get expression(): Expression {
    const { pace, rush, isNight, isPaused } = this.mood;
    const { volume, cutoff } = TONES[isPaused ? 'paused' : isNight ? 'night' : 'day'];
    return {
      rate: ((2 * this.piece.tempo) / 60) * Math.min(QUICKEST, Math.sqrt(pace)),
      volume: this.piece.volume + volume + SWELL.volume * rush,
      cutoff: cutoff * 2 ** (SWELL.octaves * rush),
    };
  }

  next(mood: Mood): Step {
    const { steps, beats, strong } = this.metre;
    const isBeat = beats.includes(this.step);
    const startsEnding = isBeat && mood.isSolved && !this.mood.isSolved;
    if (startsEnding) this.startEnding();
    if (this.step === 0) this.bar = this.ending.shift() ?? this.takeBar();
    if (isBeat) {
      this.mood = mood;
      this.moveLayer();
    }
    const { step } = this;
    const struck = this.bar.notes.filter((note) => note.step === step && this.isPlayed(note));
    const released = this.release(startsEnding);
    this.held.push(...struck.map((note) => ({ note, left: note.steps })));
    this.step = (step + 1) % steps;
    this.layerAge++;
    return {
      ...this.expression,
      released,
      struck,
      accent: ACCENTS[strong.includes(step) ? 'strong' : isBeat ? 'beat' : 'between'],
      delay: isBeat ? 0 : (this.piece.swing ?? 0),
      untilBeat: (beats.find((beat) => beat > step) ?? steps) - step,
    };
  }

  /** The ending starts a bar of its own. After it, the form goes on from its next section. */
  private startEnding(): void {
    const { bars, ending } = this.score;
    this.ending = [...ending];
    this.step = 0;
    this.nextBar = Math.max(
      0,
      bars.findIndex(({ startsSection }, index) => startsSection && index >= this.nextBar),
    );
  }

  private takeBar(): Bar {
    const bar = this.score.bars[this.nextBar] as Bar;
    this.nextBar = (this.nextBar + 1) % this.score.bars.length;
    return bar;
  }

  /** A layer comes in on any beat and leaves at a bar line, and only one does so in a bar, however a switch flickers. */
  private moveLayer(): void {
    const { progress, isNight, isPaused } = this.mood;
    const wanted = isPaused ? 0 : Math.min(Math.ceil(progress * TOP_LAYER), isNight ? TOP_LAYER - 1 : TOP_LAYER);
    const change = Math.sign(wanted - this.layer);
    if (change === 0 || this.layerAge < this.metre.steps || (change < 0 && this.step !== 0)) return;
    this.layer += change;
    this.layerAge = 0;
  }

  private isPlayed({ part: { layer } }: Note): boolean {
    if (layer === 'rush') return this.mood.rush > SWELL.partFrom;
    // With neither a melody nor the first layer, there would be only held chords.
    return layer <= Math.max(this.layer, this.bar.isInterlude ? 1 : 0);
  }

  private release(isAll: boolean): Note[] {
    for (const one of this.held) one.left = isAll ? 0 : one.left - 1;
    const released = this.held.filter(({ left }) => left === 0).map(({ note }) => note);
    this.held = this.held.filter(({ left }) => left > 0);
    return released;
  }
}
