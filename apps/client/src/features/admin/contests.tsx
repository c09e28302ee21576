import { useSignal } from '@preact/signals';
import { CONTEST_ADMIN_API, CONTEST_API, CONTEST_LIMITS, type ContestSummary } from '@throughline/netcode/community';
import { Plus } from 'lucide-preact';
import type { JSX } from 'preact';
import { classes } from '../../kit/classes.ts';
import { ConfirmButton } from '../../kit/confirm-button.tsx';
import { Icon } from '../../kit/icon.tsx';
import kit from '../../kit/kit.module.css';
import { callApi } from '../../session/community/api.ts';
import { ContestCard } from '../../widgets/contests/contest-card.tsx';
import { Absence } from '../../widgets/workshop/absence.tsx';
import { counted } from '../../widgets/workshop/words.ts';
import styles from './admin.module.css';
import { ContestForm, type Draft, draftAfter, draftOf, newDraft } from './contest-form.tsx';
import { Pager } from './pager.tsx';
import { type Admin, once, useAdminApi } from './use-admin.tsx';

export function Contests({ admin }: { admin: Admin }): JSX.Element {
  const [starts, draft] = [useSignal<readonly number[]>([]), useSignal<Draft | null>(null)];
  const skip = starts.value.at(-1) ?? 0;
  const { data, error, reload } = useAdminApi(admin, CONTEST_ADMIN_API.list, { skip });
  const edit = (next: Draft | null): void => {
    draft.value = next;
  };
  if (draft.value) return <ContestForm admin={admin} first={draft.value} close={() => edit(null)} />;
  return (
    <>
      <button type="button" class={styles.add} onClick={once(() => edit(newDraft()))}>
        <Icon icon={Plus} /> Set a contest
      </button>
      <ul class={styles.list} aria-label="Contests">
        {data?.contests.map((contest) => (
          <li key={contest.id} class={styles.contest} aria-label={contest.name}>
            <ContestCard router={admin.router} {...{ contest, reload }} now={data.now} />
            <Actions {...{ admin, contest, edit }} />
          </li>
        ))}
      </ul>
      <Absence error={error} isLoading={!data} />
      <Pager starts={starts} next={data?.hasMore && skip + CONTEST_LIMITS.pageLength} />
    </>
  );
}

interface ActionsProps {
  readonly admin: Admin;
  readonly contest: ContestSummary;
  edit(draft: Draft): void;
}

function Actions({ admin, contest: { id, kind, status, levelCount }, edit }: ActionsProps): JSX.Element {
  const showsEntries = useSignal(false);
  const details = useAdminApi(admin, CONTEST_API.read, showsEntries.value ? { id } : null).data;
  const open = (toDraft: typeof draftOf) => (): Promise<unknown> =>
    callApi(CONTEST_API.read, { id }).then(
      (contest) => edit(toDraft(contest)),
      ({ message }: Error) => {
        admin.outcome.value = message;
      },
    );
  const [isCancelled, call] = [
    status === 'cancelled',
    (name: 'close' | 'recount') => () => callApi(CONTEST_ADMIN_API[name], { id }),
  ];
  return (
    <footer>
      <div class={styles.actions}>
        <button type="button" onClick={open(draftOf)}>
          Edit
        </button>
        <button
          type="button"
          title="A contest like it, that opens when this one is due again"
          onClick={open(draftAfter)}
        >
          Set the next
        </button>
        {kind === 'build' && levelCount > 0 && (
          <button
            type="button"
            aria-expanded={showsEntries.value}
            onClick={() => {
              showsEntries.value = !showsEntries.value;
            }}
          >
            Entries
          </button>
        )}
        {status === 'open' && (
          <ConfirmButton
            label="Close now"
            confirmLabel="Fix its results?"
            onConfirm={() => admin.perform(call('close'))}
          />
        )}
        {status === 'closed' && (
          <ConfirmButton
            label="Recount"
            confirmLabel="Change its results?"
            onConfirm={() => admin.perform(call('recount'))}
          />
        )}
        <button
          type="button"
          class={classes(!isCancelled && styles.danger)}
          onClick={once(() => admin.change({ action: 'cancelContest', target: id, isOn: !isCancelled }))}
        >
          {isCancelled ? 'Bring back' : 'Cancel it'}
        </button>
      </div>
      {details?.entries.map(({ level, votes }) => (
        <div key={level.id} class={styles.person}>
          <p>
            <bdi>{level.name}</bdi>{' '}
            <span class={kit.footnote}>
              by <bdi>{level.author}</bdi> · {counted(votes, 'vote')}
            </span>
          </p>
          <button
            type="button"
            aria-label={`Disqualify ${level.name}`}
            onClick={once(() => admin.change({ action: 'disqualify', target: `${id}/${level.id}`, isOn: true }))}
          >
            Disqualify
          </button>
        </div>
      ))}
    </footer>
  );
}
