import { useSignal } from '@preact/signals';
import { TICK_RATE } from '@throughline/sim';
import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { settings } from '../../engine/settings/settings.ts';
import { Dialog } from '../../kit/dialog.tsx';
import { Choice, Toggle } from '../../kit/fields.tsx';
import kit from '../../kit/kit.module.css';
import type { Footage } from '../../session/video/footage.ts';
import {
  availableFormats,
  type Format,
  maxSecondsOf,
  pictureOf,
  type Shape,
  type SizeName,
} from '../../session/video/formats.ts';
import { VideoExport } from '../../session/video/video-export.ts';
import { clockOf } from '../playback/clock.ts';
import { ExportStatus } from './export-status.tsx';
import { Preview } from './preview.tsx';
import styles from './video.module.css';

const FORMAT_NAMES = { mp4: 'MP4', webm: 'WebM', gif: 'GIF' } as const;
const SHAPE_NAMES = { wide: 'Wide', upright: 'Upright' } as const;
const SIZE_NAMES = { small: 'Small', medium: 'Medium', large: 'Large' } as const;

interface Props {
  readonly footage: Footage;
  /** The tick that the preview shows. */
  readonly previewAt: number;
  /** Goes back to mark a part of at most this many ticks. */
  shorten(ticks: number): void;
  close(): void;
}

/** Asks how some footage is to be saved, and saves it. Closing it cancels. */
export function VideoDialog({ footage, previewAt, shorten, close }: Props): JSX.Element {
  const shape = useSignal<Shape>(innerWidth < innerHeight ? 'upright' : 'wide');
  const [size, hasMusic] = [useSignal<SizeName>('medium'), useSignal(settings.peek().volumes.music > 0)];
  const [formats, wanted] = [useSignal<Format[]>([]), useSignal<Format['extension'] | null>(null)];
  const job = useSignal<VideoExport | null>(null);
  const main = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    let isCurrent = true;
    void availableFormats(shape.value, size.value).then((found) => {
      if (isCurrent) formats.value = found;
    });
    return () => {
      isCurrent = false;
    };
  }, [shape.value, size.value]);
  useEffect(() => () => job.value?.cancel(), []);
  const format = formats.value.find(({ extension }) => extension === wanted.value) ?? formats.value[0];
  useEffect(() => main.current?.focus(), [format === undefined]);

  const ticks = footage.to - footage.from;
  const maxTicks = format ? maxSecondsOf(format) * TICK_RATE : Infinity;
  const isRunning = job.value !== null && job.value.outcome.value === null;
  const act = ({ detail }: MouseEvent): void => {
    // The second click of a double click would cancel what the first began.
    if (detail > 1 || !format) return;
    if (isRunning) job.value?.cancel();
    else if (ticks > maxTicks) shorten(maxTicks);
    else
      job.value = new VideoExport(footage, { format, shape: shape.value, size: size.value, hasMusic: hasMusic.value });
  };
  const choose =
    <Value,>(choice: { value: Value }) =>
    (value: Value): void => {
      [choice.value, job.value] = [value, null];
    };
  const offered = Object.entries(FORMAT_NAMES).filter(([name]) => formats.value.some((one) => one.extension === name));
  return (
    <Dialog kind="video" class={styles.dialog} title="Save a video" isBusy={isRunning} close={close}>
      <Preview footage={footage} time={previewAt} shape={shape.value} />
      <fieldset class={styles.options} disabled={isRunning} aria-label="Options">
        <Choice<Format['extension']>
          label="Format"
          names={Object.fromEntries(offered) as typeof FORMAT_NAMES}
          value={format?.extension ?? null}
          set={choose(wanted)}
        />
        <Choice label="Shape" names={SHAPE_NAMES} value={shape.value} set={choose(shape)} />
        <Choice label="Size" names={SIZE_NAMES} value={size.value} set={choose(size)} />
        {format && 'audio' in format && format.audio && (
          <Toggle label="Music" isOn={hasMusic.value} set={choose(hasMusic)} />
        )}
      </fieldset>
      <div class={styles.status}>
        {job.value && job.value.outcome.value?.type !== 'cancelled' ? (
          <ExportStatus job={job.value} />
        ) : (
          format && <Summary {...{ format, ticks, maxTicks }} shape={shape.value} size={size.value} />
        )}
        {formats.value.length === 1 && !job.value && (
          <p class={kit.footnote}>
            {isSecureContext
              ? 'This browser has no video encoder for this size, so it can only make a GIF.'
              : 'Browsers keep their video encoders from a page on plain HTTP, so this one can only make a GIF.'}
          </p>
        )}
      </div>
      <div class={styles.actions}>
        <button type="button" ref={main} class={isRunning ? undefined : kit.primary} disabled={!format} onClick={act}>
          {isRunning ? 'Cancel' : ticks > maxTicks ? 'Choose a part' : 'Save'}
        </button>
        <button type="button" disabled={isRunning} onClick={close}>
          Close
        </button>
      </div>
    </Dialog>
  );
}

interface SummaryProps {
  readonly format: Format;
  readonly shape: Shape;
  readonly size: SizeName;
  readonly ticks: number;
  readonly maxTicks: number;
}

function Summary({ format, shape, size, ticks, maxTicks }: SummaryProps): JSX.Element {
  if (ticks > maxTicks) {
    return (
      <p class={kit.warning} role="alert">
        A {format.extension === 'gif' ? 'GIF' : 'video'} may last {clockOf(maxTicks)} at most, and this lasts{' '}
        {clockOf(ticks, true)}.
      </p>
    );
  }
  const { width, height, framesPerSecond } = pictureOf(format, shape, size);
  const sound = !('audio' in format)
    ? 'looping'
    : format.audio
      ? 'with sound'
      : 'silent: this browser can’t encode sound';
  return (
    <p>
      {clockOf(ticks, true)}, {width} × {height}, {framesPerSecond} frames a second, {sound}.
    </p>
  );
}
