import { signal } from '@preact/signals';
import { clamp } from '@throughline/sim';
import { X } from 'lucide-preact';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { IconButton } from '../../kit/icon.tsx';
import kit from '../../kit/kit.module.css';
import type { Playback } from '../../session/playback/playback.ts';
import { clockOf } from '../../widgets/playback/clock.ts';
import { percentOf } from '../../widgets/playback/scrub-bar.tsx';
import styles from './clip.module.css';

/** The in and out marks of a clip, in ticks. */
export class ClipRange {
  /** Null while no clip is being made. */
  readonly span = signal<{ readonly from: number; readonly to: number } | null>(null);

  /** Whether the clip was begun by its button. One that is begun by I or O leaves Space to play and pause. */
  takesFocus = false;

  constructor(readonly playback: Playback) {}

  toggle(): void {
    this.takesFocus = this.span.value === null;
    this.span.value = this.span.value ? null : { from: 0, to: this.playback.ticks.value };
  }

  /** Marks a clip of `length` ticks round the current tick, within the one that is marked already. */
  shorten(length: number): void {
    const whole = this.span.value ?? { from: 0, to: this.playback.ticks.value };
    const from = clamp(this.playback.tick.value - length / 2, whole.from, whole.to - length);
    [this.takesFocus, this.span.value] = [true, { from, to: from + length }];
  }

  /**
   * Moves one end of the clip to the current tick. If it passes the other end, that goes back to the replay's start or
   * end.
   */
  set(end: 'from' | 'to'): void {
    const [tick, ticks] = [this.playback.tick.value, this.playback.ticks.value];
    const { from, to } = this.span.value ?? { from: 0, to: ticks };
    this.span.value =
      end === 'from' ? { from: tick, to: to > tick ? to : ticks } : { from: from < tick ? from : 0, to: tick };
  }
}

export function ClipHighlight({ clipRange: { span, playback } }: { clipRange: ClipRange }): JSX.Element | null {
  if (span.value === null) return null;
  const [{ from, to }, ticks] = [span.value, playback.ticks.value];
  return <div class={styles.marked} style={{ left: percentOf(from, ticks), width: percentOf(to - from, ticks) }} />;
}

/** The clip's controls. They replace the header's buttons, so they cover none of the match. */
export function ClipPanel({
  clipRange,
  save,
  saveVideo,
}: {
  clipRange: ClipRange;
  save(from: number, to: number): void;
  saveVideo(): void;
}): JSX.Element | null {
  const first = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => void (clipRange.takesFocus && first.current?.focus()), []);
  if (clipRange.span.value === null) return null;
  const { from, to } = clipRange.span.value;
  return (
    <section class={styles.clip} aria-label="Clip" data-keeps-controls>
      <button type="button" ref={first} aria-label="Start here" onClick={() => clipRange.set('from')}>
        Start here <small>{clockOf(from, true)}</small>
      </button>
      <button type="button" aria-label="End here" onClick={() => clipRange.set('to')}>
        End here <small>{clockOf(to, true)}</small>
      </button>
      <button type="button" aria-label="Export clip" disabled={from === to} onClick={() => save(from, to)}>
        Export <small>{clockOf(to - from, true)}</small>
      </button>
      <button type="button" class={kit.primary} aria-label="Video" disabled={from === to} onClick={saveVideo}>
        Video <small>or GIF</small>
      </button>
      <IconButton icon={X} label="Close" act={() => clipRange.toggle()} />
    </section>
  );
}
