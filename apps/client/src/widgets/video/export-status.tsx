import type { JSX } from 'preact';
import kit from '../../kit/kit.module.css';
import type { VideoExport } from '../../session/video/video-export.ts';
import styles from './video.module.css';

/** An export's progress bar, and then how it ended. */
export function ExportStatus({ job: { outcome, progress } }: { job: VideoExport }): JSX.Element | null {
  const ended = outcome.value;
  if (ended === null) return <progress class={styles.progress} aria-label="Saving the video" value={progress.value} />;
  if (ended.type === 'cancelled') return null;
  if (ended.type === 'failed') {
    return (
      <p class={kit.warning} role="alert">
        {ended.text}
      </p>
    );
  }
  const { file } = ended;
  // It rejects when the player closes the sheet.
  const share = (): void => void navigator.share({ files: [file] }).catch(() => undefined);
  return (
    <p class={styles.saved} role="status">
      <span>
        Saved <bdi>{file.name}</bdi> ({Math.max(0.1, file.size / 1e6).toFixed(1)}&nbsp;MB).
      </span>
      {navigator.canShare?.({ files: [file] }) && (
        <button type="button" onClick={share}>
          Share
        </button>
      )}
    </p>
  );
}
