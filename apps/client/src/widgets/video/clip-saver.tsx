import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { Toast } from '../../kit/toast.tsx';
import { recentPlay } from '../../session/video/recent-play.ts';
import type { VideoExport } from '../../session/video/video-export.ts';

/** Milliseconds for which a failure to load is shown. */
const FAILURE_MS = 8000;

/** Saves the last seconds of play, one clip at a time. It outlasts the game's screen, and its code loads on demand. */
class ClipSaver {
  /** What to show of it, wherever the player has gone meanwhile. */
  readonly toast = signal<JSX.Element | null>(null);
  private readonly job = signal<VideoExport | 'loading' | null>(null);

  get isSaving(): boolean {
    const job = this.job.value;
    return job === 'loading' || job?.outcome.value === null;
  }

  async save(isBesideGame: () => boolean): Promise<void> {
    const recent = recentPlay.footage();
    if (recent === null || this.isSaving) return;
    this.job.value = 'loading';
    this.toast.value = <Toast label="Clip">Saving clip</Toast>;
    const loaded = await import('./quick-clip.tsx').catch(() => null);
    const job = loaded && (await loaded.exportRecent(recent, isBesideGame));
    const dismiss = (): void => {
      if (this.job.value === job) [this.job.value, this.toast.value] = [null, null];
    };
    this.job.value = job;
    if (loaded && job) {
      this.toast.value = <loaded.QuickClipToast key={job} job={job} dismiss={dismiss} />;
    } else {
      this.toast.value = <Toast label="Clip">The clip was not saved: the server did not answer.</Toast>;
      setTimeout(dismiss, FAILURE_MS);
    }
  }

  cancel(): void {
    if (this.job.value !== 'loading') this.job.value?.cancel();
  }
}

export const clipSaver = new ClipSaver();
