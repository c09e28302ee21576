import { type Signal, useComputed } from '@preact/signals';
import type { Player } from '@throughline/replay';
import {
  Gauge,
  Keyboard,
  Maximize,
  Pause,
  Play,
  RotateCcw,
  StepBack,
  StepForward,
  Video,
  Volume2,
  VolumeX,
} from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import type { PlaybackView } from '../../engine/render/render-input.ts';
import { classes } from '../../kit/classes.ts';
import { DropUp } from '../../kit/drop-up.tsx';
import { Icon, IconButton } from '../../kit/icon.tsx';
import kit from '../../kit/kit.module.css';
import { type Playback, SPEEDS } from '../../session/playback/playback.ts';
import { clockOf } from './clock.ts';
import styles from './control-bar.module.css';
import { SeatDot } from './seat-dot.tsx';
import { CAMERAS, flip, toggleFullScreen } from './shortcuts.ts';

interface Props {
  readonly playback: Playback;
  readonly showsArcs: Signal<boolean>;
  /** Goes after the time. */
  readonly children: ComponentChildren;
  showKeys(): void;
}

/** The row of buttons under the scrub bar. */
export function ControlBar({ playback, showsArcs, children, showKeys }: Props): JSX.Element {
  const { viewpoint, speed, isMuted } = playback;
  return (
    <div class={styles.bar}>
      <div class={styles.transport}>
        <PlayButton playback={playback} />
        <IconButton icon={StepBack} label="Back one tick" act={() => playback.step(-1)} />
        <IconButton icon={StepForward} label="On one tick" act={() => playback.step(1)} />
        <Time playback={playback} />
        {children}
        <DropUp
          label="Speed"
          options={SPEEDS.map((one) => [one, `${one}×`] as const).toReversed()}
          value={speed.value}
          set={(next) => {
            speed.value = next as number;
          }}
        >
          {speed.value}×
        </DropUp>
      </div>
      <FollowButtons playback={playback} />
      <DropUp
        label="Camera"
        options={Object.entries(CAMERAS) as [PlaybackView['camera'], string][]}
        value={viewpoint.camera.value}
        set={(next) => {
          viewpoint.camera.value = next;
        }}
      >
        <Icon icon={Video} /> <span class={styles.cameraName}>{CAMERAS[viewpoint.camera.value]}</span>
      </DropUp>
      <IconButton icon={Gauge} label="Speed and energy" isOn={showsArcs.value} act={() => flip(showsArcs)} />
      <IconButton
        icon={isMuted.value ? VolumeX : Volume2}
        label={isMuted.value ? 'Unmute' : 'Mute'}
        act={() => flip(isMuted)}
      />
      <IconButton icon={Keyboard} class={styles.shortcutsButton} label="Shortcuts" act={showKeys} />
      {document.fullscreenEnabled && <IconButton icon={Maximize} label="Full screen" act={toggleFullScreen} />}
    </div>
  );
}

function PlayButton({ playback }: { playback: Playback }): JSX.Element {
  const act = (): void => playback.toggle();
  if (playback.isPlaying.value) return <IconButton icon={Pause} class={styles.solid} label="Pause" act={act} />;
  return (
    <IconButton
      icon={playback.hasEnded ? RotateCcw : Play}
      class={classes(!playback.hasEnded && styles.solid)}
      label="Play"
      act={act}
    />
  );
}

function Time({ playback: { tick, ticks } }: { playback: Playback }): JSX.Element {
  return (
    <p class={styles.time} role="timer">
      {clockOf(tick.value, true)} <small>/ {clockOf(ticks.value, true)}</small>
    </p>
  );
}

function FollowButtons({ playback: { timeline, viewpoint, tick, followed } }: { playback: Playback }): JSX.Element {
  // A string compares by value, so the buttons render again only when the players change.
  const present = useComputed(() => JSON.stringify(timeline.playersAt(tick.value)));
  return (
    <div class={styles.followed}>
      {(JSON.parse(present.value) as Player[]).map(({ seat, name }) => (
        <button
          type="button"
          class={kit.plain}
          key={seat}
          title={`Follow ${name}`}
          aria-label={`Follow ${name}`}
          aria-pressed={seat === followed.value}
          onClick={() => viewpoint.follow(seat)}
        >
          <SeatDot seat={seat} />
          <span class={styles.playerName}>{name}</span>
        </button>
      ))}
    </div>
  );
}
