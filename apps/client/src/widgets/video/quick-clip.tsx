// Saves the last seconds of play while the game goes on.

import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { settings } from '../../engine/settings/settings.ts';
import { Toast } from '../../kit/toast.tsx';
import { fileStemOf } from '../../session/recording/file-name.ts';
import { availableFormats, type Format } from '../../session/video/formats.ts';
import type { RecentPlay } from '../../session/video/recent-play.ts';
import { VideoExport } from '../../session/video/video-export.ts';
import { ExportStatus } from './export-status.tsx';

/** Milliseconds for which the outcome is shown: time to read it, and to reach for Share. */
const OUTCOME_MS = 8000;

export async function exportRecent(
  { level, ...recent }: NonNullable<ReturnType<RecentPlay['footage']>>,
  isBesideGame: () => boolean,
): Promise<VideoExport> {
  const [{ camera, volumes }, now] = [settings.peek(), new Date()];
  const [shape, size] = [innerWidth < innerHeight ? 'upright' : 'wide', 'medium'] as const;
  const format = (await availableFormats(shape, size))[0] as Format;
  const name = fileStemOf(level.file.name, now.toISOString(), now.toTimeString().slice(0, 8).replaceAll(':', ''));
  return new VideoExport(
    { ...recent, camera, name },
    { format, shape, size, hasMusic: volumes.music > 0, isBesideGame },
  );
}

export function QuickClipToast({ job, dismiss }: { job: VideoExport; dismiss(): void }): JSX.Element {
  const outcome = job.outcome.value;
  useEffect(() => {
    if (outcome === null) return;
    const timer = setTimeout(dismiss, outcome.type === 'cancelled' ? 0 : OUTCOME_MS);
    return () => clearTimeout(timer);
  }, [outcome]);
  return (
    <Toast label="Clip">
      {outcome === null && <span>Saving clip</span>}
      <ExportStatus job={job} />
      {outcome === null && (
        <button type="button" onClick={() => job.cancel()}>
          Cancel
        </button>
      )}
    </Toast>
  );
}
