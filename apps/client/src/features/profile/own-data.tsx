import { useSignal } from '@preact/signals';
import { type Holdings, PROFILE_DATA_API } from '@throughline/netcode/community';
import type { JSX } from 'preact';
import { Alert } from '../../kit/alert.tsx';
import { ConfirmButton } from '../../kit/confirm-button.tsx';
import { Dialog } from '../../kit/dialog.tsx';
import { FileButton } from '../../kit/file-button.tsx';
import kit from '../../kit/kit.module.css';
import { saveFile } from '../../lib/save-file.ts';
import { callApi } from '../../session/community/api.ts';
import { profileSecret, setSecret } from '../../session/community/secret.ts';
import { useAction } from '../../session/community/use-action.ts';
import { type Arrival, readExport, writeExport } from '../../session/profile/export.ts';
import { forgetProfile } from '../../session/profile/other-profiles.ts';
import { counted } from '../../widgets/workshop/words.ts';
import styles from './profile.module.css';

interface Props {
  readonly holdings: Holdings | null;
  arrive(arrival: Arrival): void;
  tell(news: string): void;
}

/** Exports the profile, opens an export, and deletes it. */
export function OwnData({ holdings, arrive, tell }: Props): JSX.Element {
  const [{ run, isBusy, error }, isDeleting] = [useAction(), useSignal(false)];
  const ask = (isOn: boolean) => (): void => {
    isDeleting.value = isOn;
  };
  const save = async (): Promise<void> =>
    saveFile(
      `throughline-profile-${new Date().toISOString().slice(0, 10)}.json`,
      await writeExport(holdings?.profile.name),
    );
  const remove = async (id: string): Promise<void> => {
    const secret = profileSecret();
    await callApi(PROFILE_DATA_API.remove, { id });
    if (secret !== null) forgetProfile({ secret, name: '' });
    setSecret(null);
    tell('Your profile is deleted, with all that it published.');
  };
  const exporter = (label: string): JSX.Element => (
    <button type="button" aria-busy={isBusy} onClick={({ detail }) => detail < 2 && run(save)}>
      {label}
    </button>
  );
  return (
    <section class={kit.card} aria-label="Your data">
      <h2>Your data</h2>
      <p>
        An export is one file with your progress, levels, proofs, runs, likes and votes. It also brings the profile back
        if this browser forgets it, so keep it private.
      </p>
      <div class={styles.actions}>
        {exporter('Export everything')}
        <FileButton onPick={(file) => run(() => readExport(file).then(arrive))}>Open an export</FileButton>
        {holdings && (
          <button type="button" class={styles.danger} onClick={ask(true)}>
            Delete profile
          </button>
        )}
      </div>
      {!isDeleting.value && <Alert text={error} />}
      {isDeleting.value && holdings && (
        <Dialog kind="delete-profile" class={styles.dialog} title="Delete your profile?" close={ask(false)}>
          <p>
            This deletes {counted(holdings.levels, 'published level')} with their boards,{' '}
            {counted(holdings.packs, 'pack')} and {counted(holdings.runs, 'run')}, team runs too, and your likes and
            votes. It can’t be undone.
          </p>
          <p class={kit.footnote}>Your progress and the levels in your editor stay in this browser.</p>
          <Alert text={error} />
          <div class={styles.actions}>
            <button type="button" onClick={ask(false)}>
              Keep it
            </button>
            {exporter('Export first')}
            <ConfirmButton
              class={styles.danger}
              label="Delete"
              confirmLabel="Delete for good?"
              onConfirm={() => run(() => remove(holdings.profile.id))}
            />
          </div>
        </Dialog>
      )}
    </section>
  );
}
