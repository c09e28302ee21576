import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useMemo, useRef } from 'preact/hooks';
import { chamberCamera, type Screen, screenOf } from '../../engine/render/cameras/camera.ts';
import { Stage } from '../../engine/render/view/stage.ts';
import { settings } from '../../engine/settings/settings.ts';
import { classes } from '../../kit/classes.ts';
import kit from '../../kit/kit.module.css';
import { formatBrief } from './model/round.ts';
import { sampleAt } from './model/track.ts';
import type { Trial } from './model/trial.ts';
import { Overlay } from './overlay.tsx';
import series from './series.module.css';
import styles from './simulation.module.css';
import { TrialPlayback } from './trial-playback.ts';

/** Milliseconds for which drawing goes on after the last change: long enough for the portals to open. */
const SETTLE_MS = 600;

/** Milliseconds of playback in one frame, at most, so that a run is not missed while its room is being painted. */
const LONGEST_FRAME_MS = 100;

/** Stops on the time slider, which are also its arrow keys' steps. */
const SLIDER_STEPS = 200;

interface Props {
  readonly trial: Trial | null;
  /** Why `trial` is not about the present inputs. */
  readonly notice: string | null;
}

/** The test level, drawn by the game's renderer, with the prediction over it. */
export function Simulation({ trial, notice }: Props): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  // The stage is undefined while it opens, and null if there is no WebGL.
  const [stage, screen] = [useSignal<Stage | null | undefined>(undefined), useSignal<Screen | null>(null)];
  const playback = useMemo(() => trial && new TrialPlayback(trial), [trial]);

  useEffect(() => {
    const element = canvas.current as HTMLCanvasElement;
    const observer = new ResizeObserver(() => {
      screen.value = screenOf(element, 0);
    });
    observer.observe(element);
    void Stage.open(element).then((opened) => {
      stage.value = opened;
      Object.assign(window, { throughline: { shown: () => opened?.shown } });
    });
    return () => observer.disconnect();
  }, []);

  useEffect(() => {
    if (playback === null || stage.value === undefined) return undefined;
    let [last, drawnTime, changedAt] = [0, -1, 0];
    const frame = (now: number): void => {
      request = requestAnimationFrame(frame);
      playback.advance(Math.min(now - (last || now), LONGEST_FRAME_MS) / 1000);
      last = now;
      if (playback.time.value !== drawnTime) [drawnTime, changedAt] = [playback.time.value, now];
      // Stop drawing while nothing moves, so that an idle page doesn't keep the GPU busy.
      if (now - changedAt > SETTLE_MS) return;
      const { level } = playback.trial.testLevel;
      stage.value?.draw(
        {
          level,
          scene: playback.scene(),
          arcs: [],
          events: [],
          seats: [],
          covered: 0,
          settings: settings.value,
          isBare: true,
          grabLabel: '',
        },
        now / 1000,
      );
    };
    let request = requestAnimationFrame(frame);
    return () => cancelAnimationFrame(request);
  }, [playback, stage.value, screen.value]);

  return (
    <section class={classes(kit.card, styles.simulation)} aria-label="Simulation">
      <div class={styles.view}>
        <canvas ref={canvas} />
        {playback && screen.value && (
          <Overlay
            playback={playback}
            box={chamberCamera(playback.trial.testLevel.level.grid, screen.value).box}
            isOutline={stage.value === null}
          />
        )}
        {playback && <Legend playback={playback} isOutline={stage.value === null} />}
        {notice && <p class={styles.notice}>{notice}</p>}
      </div>
      <div class={classes(kit.row, styles.transport)}>{playback && !notice && <Transport playback={playback} />}</div>
    </section>
  );
}

function Legend({ playback, isOutline }: { playback: TrialPlayback; isOutline: boolean }): JSX.Element {
  const { metres } = playback.trial.testLevel;
  return (
    <p class={styles.legend}>
      <span class={series.predicted}>– – predicted</span>
      <span class={series.measured}>● measured, every {formatBrief(playback.strobe)} s</span>
      <span>
        {metres === 1 ? 'Full size' : `Scale model: 1 tile is ${formatBrief(metres)} m`}
        {isOutline && ', in outline as there is no WebGL'}
      </span>
    </p>
  );
}

function Transport({ playback }: { playback: TrialPlayback }): JSX.Element {
  const { duration, pace, trial } = playback;
  const time = playback.time.value;
  // A fixed number of decimals keeps the figures from jumping about.
  const steady = (value: number, most: number): string =>
    most > 1e-3 && most < 1e6 ? value.toFixed(Math.max(0, 3 - Math.floor(Math.log10(most)))) : formatBrief(value);
  const { entryVelocity, exitVelocity } = trial.experiment.expected;
  const clock = `${steady(time, duration)} s`;
  const speed = `${steady(sampleAt(trial.track, time).speed, Math.max(entryVelocity, exitVelocity))} m/s`;
  return (
    <>
      <button type="button" onClick={() => playback.toggle()}>
        {playback.isPlaying.value ? 'Pause' : time < duration ? 'Play' : 'Replay'}
      </button>
      <input
        type="range"
        aria-label="Time"
        aria-valuetext={`${clock}, ${speed}`}
        max={SLIDER_STEPS}
        value={duration > 0 ? Math.round((time / duration) * SLIDER_STEPS) : 0}
        onInput={({ currentTarget }) => playback.seek((currentTarget.valueAsNumber / SLIDER_STEPS) * duration)}
      />
      <b>{clock}</b>
      <b class={classes(series.measured, styles.speed)}>{speed}</b>
      <span>
        {pace === 1 ? 'real time' : pace > 1 ? `${formatBrief(pace)}× faster` : `${formatBrief(1 / pace)}× slower`}
      </span>
    </>
  );
}
