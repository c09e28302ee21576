import { useSignal } from '@preact/signals';
import type { Marker } from '@throughline/replay';
import { clamp, TICK_RATE } from '@throughline/sim';
import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useMemo, useRef } from 'preact/hooks';
import type { Playback } from '../../session/playback/playback.ts';
import { clockOf } from './clock.ts';
import { drawMarkers, MARKER_STYLES } from './markers.ts';
import styles from './scrub-bar.module.css';

/** Pixels within which a pointer over the row of markers means the nearest one. */
const SNAP_DISTANCE = 7;

/** Where a pointer is on the bar. */
interface Hover {
  readonly tick: number;
  readonly marker?: Marker | undefined;
}

export const percentOf = (tick: number, ticks: number): string => `${(100 * tick) / Math.max(1, ticks)}%`;

/** `children` lie on the track. */
export function ScrubBar({ playback, children }: { playback: Playback; children?: ComponentChildren }): JSX.Element {
  const [{ timeline }, ticks] = [playback, playback.ticks.value];
  const markers = useMemo(() => timeline.markers, [timeline, ticks]);
  const [canvas, hovered] = [useRef<HTMLCanvasElement>(null), useSignal<Hover | null>(null)];
  useEffect(() => {
    const draw = (): void => void (canvas.current && drawMarkers(canvas.current, markers, ticks));
    draw();
    addEventListener('resize', draw);
    return () => removeEventListener('resize', draw);
  }, [markers, ticks]);

  const point = ({ clientX, clientY, currentTarget, pointerId }: PointerEvent): void => {
    const bar = currentTarget as HTMLElement;
    const { left, width } = bar.getBoundingClientRect();
    const tick = Math.round(clamp((clientX - left) / width, 0, 1) * ticks);
    const gap = (marker: Marker): number => Math.abs(marker.tick - tick);
    const row = canvas.current?.getBoundingClientRect();
    const isOnRow = row !== undefined && clientY >= row.top && clientY <= row.bottom;
    const [marker] = markers
      .filter((one) => isOnRow && gap(one) <= (SNAP_DISTANCE * ticks) / width)
      .sort((a, b) => gap(a) - gap(b));
    hovered.value = { tick: marker?.tick ?? tick, marker };
    if (bar.hasPointerCapture(pointerId)) playback.seek(hovered.value.tick);
  };
  const hover = hovered.value;
  const who = hover?.marker && timeline.playersAt(hover.tick).find(({ seat }) => seat === hover.marker?.seat);
  return (
    <div
      class={styles.scrub}
      data-scrub-bar
      onPointerDown={(event) => {
        if (event.button !== 0) return;
        event.currentTarget.setPointerCapture(event.pointerId);
        playback.isSuspended = true;
        point(event);
      }}
      onPointerMove={point}
      onLostPointerCapture={() => {
        playback.isSuspended = false;
      }}
      onPointerLeave={() => {
        hovered.value = null;
      }}
    >
      <canvas ref={canvas} />
      <div class={styles.track}>
        <Played playback={playback} />
        {children}
      </div>
      {hover && (
        <p class={styles.tooltip} style={{ '--at': percentOf(hover.tick, ticks) }}>
          <b>{clockOf(hover.tick, true)}</b> {hover.marker && MARKER_STYLES[hover.marker.type].name}{' '}
          {who && <small>{who.name}</small>}
        </p>
      )}
    </div>
  );
}

/** The part that changes on every tick. Its slider is for a gamepad and a screen reader, and moves by seconds. */
function Played({ playback }: { playback: Playback }): JSX.Element {
  const [tick, ticks] = [playback.tick.value, playback.ticks.value];
  return (
    <>
      <input
        type="range"
        aria-label="Time"
        aria-valuetext={`${clockOf(tick)} of ${clockOf(ticks)}`}
        max={Math.ceil(ticks / TICK_RATE)}
        value={Math.round(tick / TICK_RATE)}
        onInput={({ currentTarget }) => playback.seek(currentTarget.valueAsNumber * TICK_RATE)}
      />
      <div class={styles.played} style={{ width: percentOf(tick, ticks) }} />
    </>
  );
}
