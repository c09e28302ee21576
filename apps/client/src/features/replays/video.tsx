import type { Replay } from '@throughline/replay';
import { clamp, tweaked } from '@throughline/sim';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { arcsFor } from '../../engine/render/arcs.ts';
import type { Stage } from '../../engine/render/view/stage.ts';
import { OnDemand } from '../../kit/on-demand.tsx';
import { fileStemOf } from '../../session/recording/file-name.ts';
import { type Footage, replayFootage } from '../../session/video/footage.ts';
import type { ClipRange } from './clip.tsx';

const dialog = new OnDemand(() => import('../../widgets/video/video-dialog.tsx'));

interface Props {
  readonly replay: Replay;
  readonly clipRange: ClipRange;
  readonly stage: Stage;
  readonly showsArcs: boolean;
  close(): void;
}

/** The dialog that saves a video of the marked clip, or else of the whole replay, as the viewer is showing it. */
export function ReplayVideo(props: Props): JSX.Element | null {
  const { clipRange, close } = props;
  const footage = useMemo(() => footageOf(props), []);
  const previewAt = clamp(clipRange.playback.tick.peek(), footage.from, footage.to);
  const shorten = (ticks: number): void => {
    close();
    clipRange.shorten(ticks);
  };
  return dialog.show(close, ({ VideoDialog }) => <VideoDialog {...{ footage, previewAt, shorten, close }} />);
}

function footageOf({ replay, clipRange: { span, playback }, stage, showsArcs }: Props): Footage {
  const { from, to } = span.value ?? { from: 0, to: replay.ticks };
  const name = fileStemOf(replay.level.file.name, replay.info.date, span.value ? `clip ${from} ${to}` : '');
  return replayFootage(
    replay,
    { from, to, name },
    {
      camera: playback.viewpoint.camera.value,
      freeView: stage.shown?.camera,
      seatAt: (time) => playback.seatAt(time),
      arcsAt: ({ level, after }, seat) => (showsArcs ? arcsFor(tweaked(level, after.tweaks), after, seat) : []),
    },
  );
}
