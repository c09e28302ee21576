import { useSignal } from '@preact/signals';
import { ADMIN_API, MODERATION_LIMITS, REPORT_REASONS, type Reported } from '@throughline/netcode/community';
import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { Choice } from '../../kit/fields.tsx';
import { writeMoment } from '../../widgets/contests/times.ts';
import { Absence } from '../../widgets/workshop/absence.tsx';
import shared from './admin.module.css';
import { Pager } from './pager.tsx';
import styles from './reports.module.css';
import { PersonLink, SubjectCard } from './subject-card.tsx';
import { type Admin, once, useAdminApi } from './use-admin.tsx';

export function Reports({ admin, openCount }: { admin: Admin; openCount: number | undefined }): JSX.Element {
  const [status, starts] = [useSignal<'open' | 'closed'>('open'), useSignal<readonly number[]>([])];
  const skip = starts.value.at(-1) ?? 0;
  const { data, error, reload } = useAdminApi(admin, ADMIN_API.reports, { status: status.value, skip });
  // A list that changed under the pointer would have the wrong thing hidden, so only an empty one follows new reports.
  const wasEmpty = useRef(false);
  wasEmpty.current = data?.total === 0;
  useEffect(() => void (wasEmpty.current && reload()), [openCount]);
  const next = skip + MODERATION_LIMITS.pageLength;
  return (
    <>
      <div class={shared.tools}>
        <Choice
          label="Reports"
          names={{ open: 'Open', closed: 'Dealt with' }}
          value={status.value}
          set={(chosen) => {
            [status.value, starts.value] = [chosen, []];
            reload();
          }}
        />
      </div>
      <ul class={shared.list} aria-label="Reports">
        {data?.reported.map((one) => (
          <ReportCard key={one.subject.kind + one.subject.id} admin={admin} isOpen={status.value === 'open'} {...one} />
        ))}
      </ul>
      <Absence error={error} isLoading={!data} isEmpty={data?.reported.length === 0}>
        {status.value === 'open' ? 'No open reports. All is quiet.' : 'No report has been dealt with yet.'}
      </Absence>
      <Pager starts={starts} next={data && next < data.total && next} />
    </>
  );
}

function ReportCard({
  admin,
  isOpen,
  subject,
  count,
  reports,
}: Reported & { admin: Admin; isOpen: boolean }): JSX.Element {
  const { kind, id, title, isRemoved } = subject;
  const dismissal = (isOpen || !isRemoved) && (
    <button
      type="button"
      onClick={once(() => admin.change({ action: 'dismiss', target: `${kind}/${id}`, isOn: isOpen }))}
    >
      {isOpen ? 'Dismiss' : 'Reopen reports'}
    </button>
  );
  return (
    <SubjectCard admin={admin} subject={subject} actions={dismissal}>
      <ul class={styles.reports} aria-label="What was reported">
        {reports.map(({ reason, note, title: then, by, at }) => (
          <li key={by.id}>
            <p>
              <b>{REPORT_REASONS[reason]}</b> <bdi>{note}</bdi>
            </p>
            <small>
              <PersonLink admin={admin} person={by} /> · <time dateTime={at}>{writeMoment(at)}</time>
              {then !== title && (
                <>
                  {' · it was '}
                  <bdi>“{then}”</bdi>
                </>
              )}
            </small>
          </li>
        ))}
        {count > reports.length && <li>And {count - reports.length} more.</li>}
      </ul>
    </SubjectCard>
  );
}
