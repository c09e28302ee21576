import type { Cue } from './cue.ts';
import { lengthOf } from './sound.ts';

/** Sounds at once. More than this can't be told apart. */
const MAX_VOICES = 12;

/** An incidental sound starts only while fewer than this are playing, so that a heap of cubes can't crowd out a shot. */
const MAX_INCIDENTAL_VOICES = 6;

/** Seconds. An incidental sound that comes again within this is a repeat. */
const REPEAT_SECONDS = 0.7;

/** Each repeat has this share of the last one's strength, down to a floor, so that an endless fall is mostly wind. */
const REPEAT_FADE = { share: 0.8, floor: 0.3 };

/** Chooses which cues to play, so that a fast loop or a crowd never becomes a buzz. Times are in seconds. */
export class VoiceLimiter {
  private endings: number[] = [];
  private readonly latest = new Map<string, { readonly at: number; readonly fade: number }>();

  admit(cues: readonly Cue[], now: number): Cue[] {
    this.endings = this.endings.filter((ending) => ending > now);
    return cues.toSorted((a, b) => b.strength - a.strength).flatMap((cue) => this.admitOne(cue, now));
  }

  private admitOne(cue: Cue, now: number): Cue[] {
    const latest = this.latest.get(cue.name) ?? { at: -Infinity, fade: 1 };
    const isFull = this.endings.length >= (cue.isIncidental ? MAX_INCIDENTAL_VOICES : MAX_VOICES);
    if (isFull || now - latest.at < cue.cooldown / cue.rate) return [];
    const isRepeat = cue.isIncidental && now - latest.at < REPEAT_SECONDS;
    const fade = isRepeat ? Math.max(REPEAT_FADE.floor, latest.fade * REPEAT_FADE.share) : 1;
    this.latest.set(cue.name, { at: now, fade });
    this.endings.push(now + lengthOf(cue) / cue.rate);
    return [{ ...cue, strength: cue.strength * fade }];
  }
}
