import { signal } from '@preact/signals';
import { type Scene, type State, sceneAt, sceneOf, TICK_RATE } from '@throughline/sim';
import { roundUp } from './model/round.ts';
import { durationOf } from './model/track.ts';
import type { Trial } from './model/trial.ts';

/** Seconds that playback lasts. A shorter run is slowed down, and a longer one is sped up. */
const PLAYBACK_SECONDS = { least: 1.5, most: 10 };

/** Marks that the cube leaves at equal times, at most, as in a strobe photograph. */
const STROBES = 40;

/** Plays a finished trial's states back, at a pace that can be watched. */
export class TrialPlayback {
  /** Seconds into the experiment. */
  readonly time = signal(0);
  readonly isPlaying = signal(true);
  readonly duration: number;
  /** Seconds of the experiment for each second of playback. */
  readonly pace: number;
  /** Seconds of the experiment between the cube's marks. */
  readonly strobe: number;

  constructor(readonly trial: Trial) {
    this.duration = durationOf(trial.track);
    this.strobe = roundUp((this.duration || 1) / STROBES);
    if (this.duration > PLAYBACK_SECONDS.most) this.pace = roundUp(this.duration / PLAYBACK_SECONDS.most);
    else this.pace = this.duration > 0 ? 1 / roundUp(Math.max(1, PLAYBACK_SECONDS.least / this.duration)) : 1;
    if (matchMedia('(prefers-reduced-motion: reduce)').matches) this.seek(this.duration);
  }

  advance(watched: number): void {
    if (!this.isPlaying.value) return;
    this.time.value = Math.min(this.duration, this.time.value + watched * this.pace);
    this.isPlaying.value = this.time.value < this.duration;
  }

  seek(time: number): void {
    this.time.value = time;
    this.isPlaying.value = false;
  }

  toggle(): void {
    if (this.time.value >= this.duration) this.time.value = 0;
    this.isPlaying.value = !this.isPlaying.value;
  }

  scene(): Scene {
    const { states, testLevel } = this.trial;
    const ticks = (this.time.value / testLevel.seconds) * TICK_RATE;
    const tick = Math.min(Math.floor(ticks), states.length - 2);
    const sceneOn = (index: number): Scene => sceneOf(testLevel.level, states[index] as State);
    return sceneAt({ level: testLevel.level, before: sceneOn(tick), after: sceneOn(tick + 1), share: ticks - tick });
  }
}
