import { clamp, hourOf, isDay, isOpen, type Level, type Scene, wiringOf } from '@throughline/sim';
import { isHidden, presentationOf } from '../elements/registry.ts';
import type { Mood } from '../music/mood.ts';
import { type AudioInput, ownSpeed } from './tracker.ts';

/** Seconds for which the mood outlasts the game, so that a seek or a change of screen doesn't start the music again. */
const HOLD_SECONDS = 0.6;

/** m/s, at full size and pace. The swell starts just above the speed of a running jump. */
const RUSH_SPEEDS = { from: 10, to: 22 };

/** Seconds in which a full rush dies away. A fling is often over within one beat. */
const RUSH_SECONDS = 5;

/** The progress in a level that has no switches, and behind a demo: one layer, or two once a pair is open. */
const IDLE_PROGRESS = { closed: 1 / 3, open: 2 / 3 };

/** Follows a game from frame to frame, and sums it up for the music and the ambience. */
export class MoodTracker {
  private mood: Mood | null = null;
  private heardAt = -Infinity;

  /** `audioInput` is null when there is no game, and `now` is in seconds. */
  update(audioInput: AudioInput | null, isRunning: boolean, now: number): Mood | null {
    if (audioInput === null) {
      if (now - this.heardAt > HOLD_SECONDS) this.mood = null;
      return this.mood;
    }
    const { level, scene, seat } = audioInput;
    const body = scene.bodies.find(({ id }) => id === seat);
    // A demo is solved over and over, and nobody is playing it, so its music just goes on.
    const isDemo = seat === null;
    const [isSolved, isPaused] = [!isDemo && scene.solvedTick !== null, !isDemo && !isRunning];
    const speed = body && !isPaused ? ownSpeed(body) : 0;
    const fading = this.mood ? this.mood.rush - (now - this.heardAt) / RUSH_SECONDS : 0;
    this.heardAt = now;
    this.mood = {
      place: level.file.theme,
      progress: isDemo ? IDLE_PROGRESS.closed : isSolved ? 0 : progressIn(level, scene),
      rush: clamp(Math.max(fading, (speed - RUSH_SPEEDS.from) / (RUSH_SPEEDS.to - RUSH_SPEEDS.from)), 0, 1),
      pace: body?.pace ?? 1,
      isNight: !isDay(hourOf(level.file, body ?? { hourShift: 0 })),
      isSolved,
      isPaused,
    };
    return this.mood;
  }
}

/** The share of the switches that are on. Only those count that a player can see and hear. */
function progressIn(level: Level, { statuses, portals }: Scene): number {
  const { signals } = wiringOf(level, statuses);
  let [switches, on] = [0, 0];
  for (const [index, element] of level.file.elements.entries()) {
    if (!presentationOf(element).switchSounds || isHidden(element)) continue;
    switches++;
    if (signals[index]) on++;
  }
  return switches > 0 ? on / switches : IDLE_PROGRESS[portals.some(isOpen) ? 'open' : 'closed'];
}
