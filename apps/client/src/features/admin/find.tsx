import { useSignal } from '@preact/signals';
import type { ListedRoom } from '@throughline/netcode';
import { ADMIN_API, type Subject, type SubjectQuery } from '@throughline/netcode/community';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { Choice } from '../../kit/fields.tsx';
import { usePolling } from '../../session/community/use-polling.ts';
import { fetchFromServer } from '../../session/server-api.ts';
import { writeNames } from '../../widgets/boards/words.ts';
import { Absence } from '../../widgets/workshop/absence.tsx';
import styles from './admin.module.css';
import { SubjectCard } from './subject-card.tsx';
import { type Admin, useAdminApi } from './use-admin.tsx';

const FILTERS = { all: 'All', featured: 'Featured', removed: 'Removed', banned: 'Banned', admins: 'Admins' };

/** Milliseconds after a key at which a search is sent, and between looks at the public rooms. */
const [TYPING_MS, ROOMS_MS] = [250, 10_000];

function Subjects({
  admin,
  label,
  subjects,
}: {
  admin: Admin;
  label: string;
  subjects: readonly Subject[];
}): JSX.Element {
  return (
    <ul class={styles.list} aria-label={label}>
      {subjects.map((subject) => (
        <SubjectCard key={subject.kind + subject.id} {...{ admin, subject }} />
      ))}
    </ul>
  );
}

/** A search field, and its text once the typing has paused. */
function useSearch(label: string, first = ''): [field: JSX.Element, q: string] {
  const [typed, settled] = [useSignal(first), useSignal(first)];
  useEffect(() => {
    const timer = setTimeout(() => {
      settled.value = typed.value;
    }, TYPING_MS);
    return () => clearTimeout(timer);
  }, [typed.value]);
  const field = (
    <input
      type="search"
      aria-label={label}
      placeholder={label}
      maxLength={300}
      value={typed.value}
      onInput={({ currentTarget }) => {
        typed.value = currentTarget.value;
      }}
    />
  );
  return [field, settled.value];
}

/** Other pages lead here with an id after the #, which keeps a room's code out of a proxy's log. */
export function Find({ admin }: { admin: Admin }): JSX.Element {
  const [field, q] = useSearch('A name, an id or a link', location.hash.slice(1));
  const only = useSignal<SubjectQuery['only']>('all');
  const { data, error } = useAdminApi(admin, ADMIN_API.find, { q, only: only.value });
  return (
    <>
      <div class={styles.tools}>
        {field}
        <Choice
          label="Show"
          names={FILTERS}
          value={only.value}
          set={(chosen) => {
            only.value = chosen;
          }}
        />
      </div>
      <Subjects admin={admin} label="Found" subjects={data?.subjects ?? []} />
      <Absence error={error} isLoading={!data} isEmpty={data?.subjects.length === 0}>
        Nothing matches.
      </Absence>
    </>
  );
}

/** The public rooms, those that have been closed, and any room by its code. */
export function Rooms({ admin }: { admin: Admin }): JSX.Element {
  const [[field, q], listed] = [useSearch('The code or link of any room'), useSignal<readonly ListedRoom[]>([])];
  const { data, error } = useAdminApi(admin, ADMIN_API.find, { q, only: q === '' ? 'removed' : 'all' });
  // If this fails, so does the call above, which says why.
  const list = async (): Promise<void> => {
    const answer = await fetchFromServer('/api/rooms')
      .then((response) => response.json())
      .catch(() => null);
    listed.value = answer?.rooms ?? [];
  };
  useEffect(() => void list(), []);
  usePolling(list, ROOMS_MS);
  const found = data?.subjects.filter(({ kind }) => kind === 'room') ?? [];
  const running = listed.value
    .filter(({ code }) => q === '' && !found.some(({ id }) => id === code))
    .toSorted((a, b) => a.code.localeCompare(b.code))
    .map(
      ({ code, name, players }): Subject => ({
        ...{ kind: 'room', id: code, title: code, isRemoved: false, isFeatured: false, people: [] },
        detail: `\u2068${name}\u2069, with ${writeNames(players)}`,
      }),
    );
  return (
    <>
      <div class={styles.tools}>{field}</div>
      <Subjects admin={admin} label="Rooms" subjects={[...running, ...found]} />
      <Absence error={error} isLoading={!data} isEmpty={running.length + found.length === 0}>
        {q === '' ? 'No public room is open. A private one is found by its code.' : 'That is not a room’s code.'}
      </Absence>
    </>
  );
}
