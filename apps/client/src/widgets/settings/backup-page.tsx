import type { JSX } from 'preact';
import { classes } from '../../kit/classes.ts';
import { FileButton } from '../../kit/file-button.tsx';
import kit from '../../kit/kit.module.css';
import { currentPath, hrefOf } from '../../lib/base-path.ts';
import { saveFile } from '../../lib/save-file.ts';
import type { Restored } from '../../session/backup/backup.ts';
import { hasCommunity } from '../../session/community/is-on.ts';
import styles from './settings.module.css';

const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`;

function summaryOf({ levels, chambers, settings, settingsKept, hasUnread, isSaved }: Restored): string {
  const restored = [
    ...(levels > 0 ? [counted(levels, 'level')] : []),
    ...(chambers > 0 ? [`bests for ${counted(chambers, 'chamber')}`] : []),
    ...(settings > 0 ? [counted(settings, 'setting')] : []),
  ];
  const sentences = [
    restored.length > 0
      ? `Restored ${new Intl.ListFormat('en-GB').format(restored)}.`
      : isSaved && 'There was nothing to add.',
    settingsKept > 0 && `Kept ${counted(settingsKept, 'setting')} that you chose here.`,
    hasUnread && 'A part that is damaged or newer was set aside.',
    !isSaved && 'This browser’s storage is blocked or full, so not all was saved; keep the file.',
  ];
  return sentences.filter(Boolean).join(' ');
}

export function BackupPage({ setStatus }: { setStatus(text: string): void }): JSX.Element {
  // The backup code is loaded on demand, because it imports parts of the editor.
  const load = (): Promise<typeof import('../../session/backup/backup.ts') | undefined> =>
    import('../../session/backup/backup.ts').catch(
      () => void setStatus('The server did not answer; reload, and try again.'),
    );
  const save = async (): Promise<void> => {
    const backup = await load();
    if (!backup) return;
    const name = `throughline-backup-${new Date().toISOString().slice(0, 10)}.json`;
    saveFile(name, [new TextEncoder().encode(backup.writeBackup())]);
    setStatus(`Saved ${name}.`);
  };
  const restore = async (file: File): Promise<void> => {
    const backup = await load();
    if (!backup) return;
    try {
      setStatus(summaryOf(await backup.restoreBackup(file)));
    } catch (error) {
      if (!(error instanceof backup.BackupError)) throw error;
      setStatus(`“${file.name}” was not restored: ${error.message}`);
    }
  };
  return (
    <>
      <section class={styles.backup}>
        <button type="button" onClick={save}>
          Save a backup
        </button>
        <p class={styles.backupNote}>One file with your levels, progress and settings. Replays are not in it.</p>
      </section>
      <section class={styles.backup}>
        <FileButton onPick={restore}>Restore a backup</FileButton>
        <p class={styles.backupNote}>Adds the file’s levels, bests and settings to yours. Nothing here is replaced.</p>
      </section>
      {hasCommunity() && (
        <section class={styles.backup}>
          {/* From a game it opens a tab of its own, so that the player keeps their place. */}
          <a
            class={classes(kit.linkButton, styles.profile)}
            href={hrefOf('/profile')}
            target={currentPath() === '/' ? undefined : '_blank'}
          >
            Your profile
          </a>
          <p class={styles.backupNote}>
            Bring your progress and levels to another device, or export or delete your data.
          </p>
        </section>
      )}
    </>
  );
}
