import { type Signal, useComputed } from '@preact/signals';
import type { Player } from '@throughline/replay';
import type { ComponentChildren, JSX } from 'preact';
import type { PlaybackView } from '../../engine/render/render-input.ts';
import { DropUp } from '../../kit/drop-up.tsx';
import { Icon, IconButton } from '../../kit/icon.tsx';
import { type Playback, SPEEDS } from '../../session/recording/playback.ts';
import { clockOf } from './clock.ts';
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
export function Bar({ playback, showsArcs, children, showKeys }: Props): JSX.Element {
  const { viewpoint, speed, isMuted } = playback;
  return (
    <div class="bar">
      <div class="transport">
        <PlayButton playback={playback} />
        <IconButton icon="stepBack" label="Back one tick" act={() => playback.step(-1)} />
        <IconButton icon="stepOn" label="On one tick" act={() => playback.step(1)} />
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
      <Followed playback={playback} />
      <DropUp
        label="Camera"
        options={Object.entries(CAMERAS) as [PlaybackView['camera'], string][]}
        value={viewpoint.camera.value}
        set={(next) => {
          viewpoint.camera.value = next;
        }}
      >
        <Icon name="camera" /> <span class="word">{CAMERAS[viewpoint.camera.value]}</span>
      </DropUp>
      <IconButton icon="arcs" label="Speed and energy" isOn={showsArcs.value} act={() => flip(showsArcs)} />
      <IconButton
        icon={isMuted.value ? 'muted' : 'sound'}
        label={isMuted.value ? 'Unmute' : 'Mute'}
        act={() => flip(isMuted)}
      />
      <IconButton icon="keys" label="Shortcuts" act={showKeys} />
      {document.fullscreenEnabled && <IconButton icon="fullScreen" label="Full screen" act={toggleFullScreen} />}
    </div>
  );
}

function PlayButton({ playback }: { playback: Playback }): JSX.Element {
  const act = (): void => playback.toggle();
  if (playback.isPlaying.value) return <IconButton icon="pause" label="Pause" act={act} />;
  return <IconButton icon={playback.hasEnded ? 'again' : 'play'} label="Play" act={act} />;
}

function Time({ playback: { tick, ticks } }: { playback: Playback }): JSX.Element {
  return (
    <p class="time" role="timer">
      {clockOf(tick.value, true)} <small>/ {clockOf(ticks.value, true)}</small>
    </p>
  );
}

function Followed({ playback: { timeline, viewpoint, tick, followed } }: { playback: Playback }): JSX.Element {
  // As text, so that nothing is drawn again on each tick.
  const present = useComputed(() => JSON.stringify(timeline.playersAt(tick.value)));
  return (
    <div class="followed">
      {(JSON.parse(present.value) as Player[]).map(({ seat, name }) => (
        <button
          type="button"
          class="plain"
          key={seat}
          title={`Follow ${name}`}
          aria-label={`Follow ${name}`}
          aria-pressed={seat === followed.value}
          onClick={() => viewpoint.follow(seat)}
        >
          <SeatDot seat={seat} />
          <span class="word">{name}</span>
        </button>
      ))}
    </div>
  );
}
