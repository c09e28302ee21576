import { useSignal } from '@preact/signals';
import { ADMIN_API, PROFILE_API } from '@throughline/netcode/community';
import type { JSX } from 'preact';
import { Choice } from '../../kit/fields.tsx';
import { useApi } from '../../session/community/use-api.ts';
import { usePolling } from '../../session/community/use-polling.ts';
import type { Router, Screen } from '../../session/router.ts';
import { Absence } from '../../widgets/workshop/absence.tsx';
import { Frame, WORKSHOP_PLACE } from '../../widgets/workshop/frame.tsx';
import styles from './admin.module.css';
import { Contests } from './contests.tsx';
import { Find, Rooms } from './find.tsx';
import { Gate } from './gate.tsx';
import { Log } from './log.tsx';
import { Reports } from './reports.tsx';
import { Outcome, useAdmin, useAdminApi } from './use-admin.tsx';

const VIEWS = { reports: 'Reports', find: 'Find', rooms: 'Rooms', contests: 'Contests', log: 'Log' };

type View = keyof typeof VIEWS;

/** Milliseconds between looks at whether the host has run the command, and then at whether there are new reports. */
const [WAITING_MS, REPORTS_MS] = [2000, 30_000];

export function adminScreen(router: Router, query: URLSearchParams): Screen {
  const view = (Object.keys(VIEWS) as View[]).find((one) => one === query.get('view')) ?? 'reports';
  return { kind: 'page', view: <AdminPage key={location.href} router={router} asked={view} /> };
}

function AdminPage({ router, asked }: { router: Router; asked: View }): JSX.Element {
  const { data, error, reload } = useApi(PROFILE_API.read, {});
  const isAdmin = data?.profile?.isAdmin === true;
  usePolling(reload, data?.profile && !isAdmin ? WAITING_MS : null);
  return (
    <Frame
      router={router}
      title="Admin"
      byline={isAdmin ? 'Everything here is logged, and can be undone.' : 'For the host of this server.'}
      back={{ to: '/workshop', label: 'Workshop' }}
      place={WORKSHOP_PLACE}
    >
      <Absence error={error} isLoading={!data} />
      {data && (isAdmin ? <Views router={router} asked={asked} /> : <Gate profile={data.profile} reload={reload} />)}
    </Frame>
  );
}

function Views({ router, asked }: { router: Router; asked: View }): JSX.Element {
  const [view, admin] = [useSignal(asked), useAdmin(router)];
  const open = useAdminApi(admin, ADMIN_API.reports, {});
  usePolling(open.reload, REPORTS_MS);
  const show = (next: View): void => {
    [view.value, admin.outcome.value] = [next, null];
    router.setAddress(`/admin?view=${next}`);
  };
  const names = { ...VIEWS, ...(open.data?.total && { reports: `Reports ${open.data.total}` }) };
  return (
    <div class={styles.views}>
      <Choice label="View" names={names} value={view.value} set={show} />
      {view.value === 'reports' && <Reports admin={admin} openCount={open.data?.total} />}
      {view.value === 'find' && <Find admin={admin} />}
      {view.value === 'rooms' && <Rooms admin={admin} />}
      {view.value === 'contests' && <Contests admin={admin} />}
      {view.value === 'log' && <Log admin={admin} />}
      <Outcome admin={admin} />
    </div>
  );
}
