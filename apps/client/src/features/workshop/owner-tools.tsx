import { type LevelDetails, WORKSHOP_API } from '@throughline/netcode/community';
import type { LevelFile } from '@throughline/sim';
import type { JSX } from 'preact';
import { classes } from '../../kit/classes.ts';
import { ConfirmButton } from '../../kit/confirm-button.tsx';
import kit from '../../kit/kit.module.css';
import { callApi } from '../../session/community/api.ts';
import { useAction } from '../../session/community/use-action.ts';
import type { Router } from '../../session/router.ts';
import { editOwn } from './open.ts';
import styles from './pages.module.css';

interface Props {
  readonly router: Router;
  readonly level: LevelDetails;
  readonly file: LevelFile | undefined;
  reload(): void;
}

const STATUS_TEXTS = {
  public: 'Anyone who reaches this server can play it.',
  unpublished: 'It is unpublished: only you can see it. Its likes and boards are kept.',
  hidden: 'The host has hidden it: only you can see it.',
} as const;

export function OwnerTools({ router, level, file, reload }: Props): JSX.Element {
  const [{ run, error }, { id, status }] = [useAction(), level];
  const toggle = (): Promise<void> =>
    callApi(WORKSHOP_API.setPublished, { id, isPublished: status !== 'public' }).then(reload);
  const remove = (): Promise<void> =>
    callApi(WORKSHOP_API.remove, { id }).then(() => router.replace('/workshop?view=mine'));
  return (
    <section class={classes(kit.card, styles.owner)} aria-label="Your level">
      <h2>Your level</h2>
      <p class={status === 'public' ? kit.footnote : kit.warning} role="status">
        {STATUS_TEXTS[status]}
      </p>
      <div class={styles.actions}>
        <button
          type="button"
          title="Publishing it again makes a new version"
          disabled={!file}
          onClick={() => file && run(() => editOwn(router, level, file))}
        >
          Edit
        </button>
        <button type="button" disabled={status === 'hidden'} onClick={({ detail }) => detail < 2 && run(toggle)}>
          {status === 'unpublished' ? 'Publish again' : 'Unpublish'}
        </button>
        <ConfirmButton
          class={styles.danger}
          label="Delete"
          confirmLabel="Delete with its boards?"
          onConfirm={() => run(remove)}
        />
      </div>
      {error && (
        <p class={kit.warning} role="alert">
          {error}
        </p>
      )}
    </section>
  );
}
