import type { Settings } from '../../settings/settings.ts';

export type Quality = Exclude<Settings['quality'], 'auto'>;

/** The light map's texels to the metre, the directions in which the sun is traced, and whether sunbeams have motes. */
export const DETAIL = {
  high: { density: 8, sunSamples: 3, hasMotes: true },
  low: { density: 4, sunSamples: 1, hasMotes: false },
} as const;

/** Frames are judged by their median over at least this many seconds and frames, so that a hitch counts for nothing. */
const SPELL = { seconds: 3, frames: 12 };

/** Seconds for a frame, past which the quality steps down. A screen that saves power at 30 Hz keeps its light. */
const SLOW = { high: 1 / 40, low: 1 / 25 };

/** Seconds between frames past which the page was hidden or held up, and not drawing. */
const PAUSE = 1;

/** The share of its time that a frame may still take, for turning the light off to have been worth it. */
const WORTHWHILE = 0.85;

/** Chooses a quality from how long frames take. It never goes back and forth. */
export class QualityGovernor {
  private quality: Quality = 'high';
  private frames: number[] = [];
  private elapsed = 0;
  private last: number | null = null;
  /** Seconds that a frame took before the last step down. */
  private before = Infinity;
  private isSettled = false;

  /** Call it for each frame that is drawn. `now` is in seconds. */
  choose(setting: Settings['quality'], now: number): Quality {
    const seconds = now - (this.last ?? -Infinity);
    this.last = setting === 'auto' ? now : null;
    if (setting !== 'auto') return setting;
    if (this.isSettled || seconds > PAUSE) return this.quality;
    this.frames.push(seconds);
    this.elapsed += seconds;
    if (this.elapsed >= SPELL.seconds && this.frames.length >= SPELL.frames) {
      this.judge(this.frames.sort((a, b) => a - b)[this.frames.length >> 1] as number);
      [this.frames, this.elapsed] = [[], 0];
    }
    return this.quality;
  }

  private judge(median: number): void {
    if (this.quality === 'off') {
      // If something else is what is slow, the player may as well have the light.
      if (median > WORTHWHILE * this.before) this.quality = 'low';
      this.isSettled = true;
    } else if (median > SLOW[this.quality]) {
      [this.quality, this.before] = [this.quality === 'high' ? 'low' : 'off', median];
    }
  }
}
