import { useSignal } from '@preact/signals';
import { CONTENTS } from '@throughline/campaign';
import {
  type BoardOrder,
  CONTEST_ADMIN_API,
  CONTEST_LIMITS,
  type ContestDetails,
} from '@throughline/netcode/community';
import { X } from 'lucide-preact';
import type { JSX } from 'preact';
import { Alert } from '../../kit/alert.tsx';
import { classes } from '../../kit/classes.ts';
import { Choice } from '../../kit/fields.tsx';
import { IconButton } from '../../kit/icon.tsx';
import kit from '../../kit/kit.module.css';
import { callApi } from '../../session/community/api.ts';
import { useAction } from '../../session/community/use-action.ts';
import { daysLater, toField, writeUtc } from '../../widgets/contests/times.ts';
import { WorkshopDialog } from '../../widgets/workshop/workshop-dialog.tsx';
import shared from './admin.module.css';
import styles from './contest-form.module.css';
import type { Admin } from './use-admin.tsx';

const [WEEK_DAYS, DAY_MS] = [7, 86_400_000];

export interface Draft {
  /** Null for a new contest. */
  readonly id: string | null;
  readonly isClosed: boolean;
  readonly name: string;
  readonly brief: string;
  readonly kind: ContestDetails['kind'];
  readonly by: BoardOrder;
  readonly levels: readonly { readonly id: string; readonly name: string }[];
  /** As their fields have them, in this device's time zone. */
  readonly opens: string;
  readonly closes: string;
}

export function newDraft(): Draft {
  const [opens, closes] = [toField(new Date()), toField(daysLater(new Date(), WEEK_DAYS))];
  return { id: null, isClosed: false, name: '', brief: '', kind: 'build', by: 'time', levels: [], opens, closes };
}

export function draftOf({ id, status, name, brief, kind, by, courses, opensAt, closesAt }: ContestDetails): Draft {
  const [opens, closes] = [toField(new Date(opensAt)), toField(new Date(closesAt))];
  return { id, isClosed: status === 'closed', name, brief, kind, by, levels: courses, opens, closes };
}

/** The same contest a whole number of weeks later, once this one is over, with the number in its name raised by one. */
export function draftAfter(contest: ContestDetails): Draft {
  const [opens, closes] = [new Date(contest.opensAt), new Date(contest.closesAt)];
  const daysTo = (time: number): number => Math.round((time - opens.getTime()) / DAY_MS);
  const days = WEEK_DAYS * Math.max(1, Math.ceil(daysTo(Math.max(closes.getTime(), Date.now())) / WEEK_DAYS));
  return {
    ...draftOf(contest),
    ...{ id: null, isClosed: false, opens: toField(daysLater(opens, days)), closes: toField(daysLater(closes, days)) },
    name: contest.name.replace(/\d+/, (number) => String(Number(number) + 1)),
  };
}

export function ContestForm({ admin, first, close }: { admin: Admin; first: Draft; close(): void }): JSX.Element {
  const [draft, { run, error }] = [useSignal(first), useAction()];
  const { id, isClosed, name, brief, kind, by, levels, opens, closes } = draft.value;
  const set = (fields: Partial<Draft>): void => {
    draft.value = { ...draft.value, ...fields };
  };
  const save = async (): Promise<void> => {
    if (kind === 'race' && levels.length === 0 && !isClosed) throw new Error('Add a level to race on.');
    const [opensAt, closesAt] = [new Date(opens).toISOString(), new Date(closes).toISOString()];
    const ids = kind === 'race' ? levels.map((level) => level.id) : [];
    if (id === null) await callApi(CONTEST_ADMIN_API.create, { name, brief, by, opensAt, closesAt, levels: ids });
    else {
      // A field drops a time's seconds, and has the repeated hour of a clock change only once, so the rest are left out.
      await callApi(CONTEST_ADMIN_API.edit, {
        ...{ id, name, brief, by },
        ...(opens !== first.opens && { opensAt }),
        ...(closes !== first.closes && { closesAt }),
        ...(levels !== first.levels && { levels: ids }),
      });
    }
    close();
    await admin.perform(async () => {});
  };
  return (
    <form
      class={classes(kit.card, styles.form)}
      aria-label="Contest"
      onSubmit={(event) => {
        event.preventDefault();
        void run(save);
      }}
    >
      <h2>{id === null ? 'Set a contest' : 'Edit the contest'}</h2>
      {id === null && (
        <Choice
          label="Kind"
          names={{ build: 'Makers enter levels', race: 'Players race' }}
          value={kind}
          set={(chosen) => set({ kind: chosen })}
        />
      )}
      <label>
        <span>Name</span>
        <input
          required
          dir="auto"
          placeholder="Week 1: One cube"
          maxLength={CONTEST_LIMITS.nameLength}
          value={name}
          onInput={({ currentTarget }) => set({ name: currentTarget.value })}
        />
      </label>
      <label>
        <span>Brief</span>
        <textarea
          dir="auto"
          rows={3}
          placeholder="Players see it once the contest opens."
          maxLength={CONTEST_LIMITS.briefLength}
          value={brief}
          onInput={({ currentTarget }) => set({ brief: currentTarget.value })}
        />
      </label>
      {!isClosed && (
        <>
          <div class={styles.times}>
            <Time label="Opens" value={opens} set={(value) => set({ opens: value })} />
            <Time label="Closes" value={closes} set={(value) => set({ closes: value })} />
          </div>
          <p class={kit.footnote}>
            In your time zone, {Intl.DateTimeFormat().resolvedOptions().timeZone}. Each player sees them in their own.
          </p>
          {kind === 'race' && <RaceFields {...{ levels, by, set }} />}
        </>
      )}
      <Alert text={error} />
      <footer class={shared.actions}>
        <button type="button" onClick={close}>
          Cancel
        </button>
        <button type="submit" class={kit.primary}>
          {id === null ? 'Set it' : 'Save'}
        </button>
      </footer>
    </form>
  );
}

function Time({ label, value, set }: { label: string; value: string; set(value: string): void }): JSX.Element {
  const time = new Date(value);
  return (
    <div>
      <label>
        <span>{label}</span>
        <input
          type="datetime-local"
          required
          max="9999-12-31T00:00"
          value={value}
          onInput={({ currentTarget }) => set(currentTarget.value)}
        />
      </label>
      <small class={kit.footnote}>{!Number.isNaN(time.getTime()) && writeUtc(time.toISOString())}</small>
    </div>
  );
}

function RaceFields({
  levels,
  by,
  set,
}: Pick<Draft, 'levels' | 'by'> & { set(fields: Partial<Draft>): void }): JSX.Element {
  const isChoosing = useSignal(false);
  const choose = (isOn: boolean) => (): void => {
    isChoosing.value = isOn;
  };
  const has = ({ id }: { id: string }): boolean => levels.some((level) => level.id === id);
  const toggle = ({ id, name }: Draft['levels'][number]): void => {
    const next = has({ id }) ? levels.filter((level) => level.id !== id) : [...levels, { id, name }];
    set({ levels: next.slice(0, CONTEST_LIMITS.levelsPerRace) });
  };
  return (
    <>
      <Choice
        label="Won by"
        names={{ time: 'Fastest', portals: 'Fewest portals' }}
        value={by}
        set={(chosen) => set({ by: chosen })}
      />
      <ul class={styles.chips} aria-label="Levels to race on">
        {levels.map((level) => (
          <li key={level.id}>
            <bdi>{level.name}</bdi>
            <IconButton icon={X} label={`Take out ${level.name}`} act={() => toggle(level)} />
          </li>
        ))}
      </ul>
      <div class={styles.times}>
        <select
          aria-label="Add a chamber"
          onChange={({ currentTarget }) => {
            const chamber = CONTENTS.find(({ id }) => id === currentTarget.value);
            currentTarget.value = '';
            if (chamber) toggle(chamber);
          }}
        >
          <option value="">Add a chamber…</option>
          {CONTENTS.filter((chamber) => !has(chamber)).map(({ id, name }) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
        </select>
        <button type="button" onClick={choose(true)}>
          Add workshop levels
        </button>
      </div>
      {isChoosing.value && (
        <WorkshopDialog
          title="Levels to race on"
          exit={{ label: 'Done', act: choose(false) }}
          tagOf={(level) => (has(level) ? 'In the race' : undefined)}
          choose={toggle}
          close={choose(false)}
        >
          <p role="status">
            {levels.length} of {CONTEST_LIMITS.levelsPerRace} at most. Choose a level again to take it out.
          </p>
        </WorkshopDialog>
      )}
    </>
  );
}
