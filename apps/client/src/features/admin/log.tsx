import { useSignal } from '@preact/signals';
import { ADMIN_API } from '@throughline/netcode/community';
import type { JSX } from 'preact';
import { classes } from '../../kit/classes.ts';
import kit from '../../kit/kit.module.css';
import { writeMoment } from '../../widgets/contests/times.ts';
import { Absence } from '../../widgets/workshop/absence.tsx';
import styles from './admin.module.css';
import { Pager } from './pager.tsx';
import { type Admin, Deed, once, useAdminApi } from './use-admin.tsx';

export function Log({ admin }: { admin: Admin }): JSX.Element {
  const starts = useSignal<readonly number[]>([]);
  const { data, error } = useAdminApi(admin, ADMIN_API.log, { before: starts.value.at(-1) });
  return (
    <>
      <ol class={classes(kit.card, styles.log)} aria-label="Log">
        {data?.entries.map((entry) => (
          <li key={entry.number}>
            <b>{entry.number}</b>
            <p>
              <Deed entry={entry} />
              <small>
                <bdi>{entry.by?.name ?? 'Command line'}</bdi> · <time dateTime={entry.at}>{writeMoment(entry.at)}</time>
                {entry.note && ' · '}
                <bdi>{entry.note}</bdi>
              </small>
            </p>
            {entry.canUndo && entry.action !== 'grant' && (
              <button type="button" aria-label={`Undo entry ${entry.number}`} onClick={once(() => admin.undo(entry))}>
                Undo
              </button>
            )}
          </li>
        ))}
      </ol>
      <Absence error={error} isLoading={!data} />
      <Pager starts={starts} next={data?.next} />
    </>
  );
}
