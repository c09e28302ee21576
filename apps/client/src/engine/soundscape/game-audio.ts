import { loadAmbience } from '../audio/ambience.ts';
import { type Cue, plainCue } from '../audio/cue.ts';
import { Mixer } from '../audio/mixer.ts';
import { onDemand } from '../audio/on-demand.ts';
import { Music } from '../music/music.ts';
import { settings } from '../settings/settings.ts';
import { MoodTracker } from './mood-tracker.ts';
import { type AudioInput, SoundscapeTracker } from './tracker.ts';

/** The events in which a browser may let audio start. A touch counts only as it ends. */
const GESTURES = ['keydown', 'mousedown', 'touchend'] as const;

/** The page's controls that make a click when they are pressed. */
const MENU_PARTS = 'button, a[href], input, select, summary';

/** The page's sound. It is silent until the player's first gesture, and for good if the browser can't play audio. */
export class GameAudio {
  private readonly tracker = new SoundscapeTracker();
  private readonly moods = new MoodTracker();
  private readonly ambienceOf = onDemand(loadAmbience);
  private output: { readonly context: AudioContext; readonly mixer: Mixer; readonly music: Music } | null = null;

  constructor() {
    // In the capture phase, so that nothing in the page can keep an event from it.
    for (const gesture of GESTURES) addEventListener(gesture, () => this.wake(), true);
    addEventListener('click', ({ target }) => this.click(target), true);
    document.addEventListener('visibilitychange', () => this.followVisibility());
  }

  /** Call it in every frame, with null when there is no game. */
  update(audioInput: AudioInput | null): void {
    const now = performance.now() / 1000;
    const { isRunning, ...effects } = this.tracker.update(audioInput, now);
    const mood = this.moods.update(audioInput, isRunning, now);
    // A context that isn't running never finishes a sound, so they would pile up in it.
    if (this.output?.context.state !== 'running') return;
    const [{ context, mixer, music }, { volumes }] = [this.output, settings.value];
    // What can't be heard is neither loaded nor played.
    const place = mood && isRunning && volumes.master * volumes.ambience > 0 ? this.ambienceOf(mood.place) : null;
    const ambience = place?.[mood?.isNight ? 'night' : 'day'] ?? null;
    mixer.follow({ ...effects, ambience }, volumes, context.currentTime);
    music.follow(volumes.master * volumes.music > 0 ? mood : null);
  }

  /** Plays sounds that don't come from the simulation, such as pings and clicks. */
  play(cues: readonly Cue[]): void {
    if (this.output?.context.state === 'running') this.output.mixer.play(cues, this.output.context.currentTime);
  }

  private click(target: EventTarget | null): void {
    if (!(target instanceof Element && target.closest(MENU_PARTS))) return;
    // A gamepad or a screen reader clicks with no gesture before it.
    this.wake();
    this.play([plainCue('click')]);
  }

  private wake(): void {
    // Not every key counts as a gesture, and a context that is made without one logs a warning.
    if (navigator.userActivation?.hasBeenActive === false) return;
    try {
      if (this.output === null) {
        const context = new AudioContext();
        const mixer = new Mixer(context, settings.value.volumes);
        this.output = { context, mixer, music: new Music(mixer.music) };
      }
      if (this.output.context.state !== 'running') this.followVisibility();
    } catch {
      // The browser has no audio. No information is given by sound alone, so the game goes on without it.
    }
  }

  private followVisibility(): void {
    // Either fails if there is no audio device. The next gesture tries again.
    this.output?.context[document.hidden ? 'suspend' : 'resume']().catch(() => undefined);
  }
}
