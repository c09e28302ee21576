import { useSignal } from '@preact/signals';
import { MODERATION_LIMITS, type Person, REMOVALS, type Subject } from '@throughline/netcode/community';
import { Box, DoorOpen, Layers, Timer, UserRound } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { classes } from '../../kit/classes.ts';
import { Dialog } from '../../kit/dialog.tsx';
import { Setting, Toggle } from '../../kit/fields.tsx';
import { Icon } from '../../kit/icon.tsx';
import kit from '../../kit/kit.module.css';
import { Link } from '../../kit/link.tsx';
import { hrefOf } from '../../lib/base-path.ts';
import { replayPath } from '../../session/recording/paths.ts';
import { levelPath, packPath } from '../../session/workshop/paths.ts';
import { LevelPicture } from '../../widgets/workshop/level-picture.tsx';
import styles from './admin.module.css';
import { type Admin, once } from './use-admin.tsx';

/** Each kind's icon, the buttons that remove it and bring it back, the word for it once removed, and its page. */
const KINDS = {
  level: { icon: Box, remove: 'Hide', restore: 'Show', removed: 'Hidden', path: levelPath },
  pack: { icon: Layers, remove: 'Hide', restore: 'Show', removed: 'Hidden', path: packPath },
  name: { icon: UserRound, remove: 'Hide name', restore: 'Show name', removed: 'Name hidden', path: null },
  run: { icon: Timer, remove: 'Strike', restore: 'Put back', removed: 'Struck', path: replayPath },
  room: {
    icon: DoorOpen,
    remove: 'Close room',
    restore: 'Reopen',
    removed: 'Closed',
    path: (code: string) => `/r/${code}?watch`,
  },
} as const;

interface Props {
  readonly admin: Admin;
  readonly subject: Subject;
  /** More buttons, beside those that every such thing has. */
  readonly actions?: ComponentChildren;
  readonly children?: ComponentChildren;
}

/** One level, pack, profile, run or room, with all that an admin can do to it and to its people. */
export function SubjectCard({ admin, subject, actions, children }: Props): JSX.Element {
  const { kind, id: target, title, detail, isRemoved, isFeatured, people, version } = subject;
  const { icon, remove, restore, removed, path } = KINDS[kind];
  const featuring = kind === 'level' ? 'featureLevel' : kind === 'pack' ? 'featurePack' : null;
  const [own] = kind === 'name' ? people : [];
  return (
    <li class={classes(kit.card, styles.subject)} aria-label={title} data-is-removed={isRemoved}>
      <header>
        {version ? (
          <LevelPicture class={styles.picture} level={{ id: target, version }} />
        ) : (
          <span class={styles.sign}>
            <Icon icon={icon} />
          </span>
        )}
        <hgroup>
          <p class={styles.kind}>
            {kind === 'name' ? 'Profile' : kind} {isRemoved && <mark>{removed}</mark>} {own && <Marks person={own} />}
            {isFeatured && <mark data-is-good>Featured</mark>}
          </p>
          <h3>
            {path ? (
              <a href={hrefOf(path(target))} target="_blank" rel="noopener" dir="auto">
                {title}
              </a>
            ) : (
              <bdi>{title}</bdi>
            )}
          </h3>
          <p class={kit.footnote} dir="auto">
            {detail || (own && target)}
          </p>
        </hgroup>
        <div class={styles.actions}>
          {actions}
          {featuring && (
            <button type="button" onClick={once(() => admin.change({ action: featuring, target, isOn: !isFeatured }))}>
              {isFeatured ? 'Unfeature' : 'Feature'}
            </button>
          )}
          <button
            type="button"
            class={isRemoved ? undefined : styles.danger}
            onClick={once(() => admin.change({ action: REMOVALS[kind], target, isOn: !isRemoved }))}
          >
            {isRemoved ? restore : remove}
          </button>
          {own && <BanButton admin={admin} person={own} />}
        </div>
      </header>
      {!own && people.map((person) => <PersonRow key={person.id} {...{ admin, person }} />)}
      {children}
    </li>
  );
}

function Marks({ person: { isBanned, isAdmin } }: { person: Person }): JSX.Element {
  return (
    <>
      {isBanned && <mark>Banned</mark>}
      {isAdmin && <mark data-is-good>Admin</mark>}
    </>
  );
}

const nameOf = ({ name }: Person): string => name || 'No name';

/** Leads to a profile and all that it has published. */
export function PersonLink({ admin, person }: { admin: Admin; person: Person }): JSX.Element {
  return (
    <Link router={admin.router} to={`/admin?view=find#${person.id}`}>
      <bdi>{nameOf(person)}</bdi>
    </Link>
  );
}

function PersonRow({ admin, person }: { admin: Admin; person: Person }): JSX.Element {
  const { id: target, isNameHidden } = person;
  const label = isNameHidden ? 'Show name' : 'Hide name';
  return (
    <div class={styles.person}>
      <p>
        By <PersonLink {...{ admin, person }} /> {isNameHidden && <mark>Name hidden</mark>} <Marks person={person} />
      </p>
      <button
        type="button"
        aria-label={`${label}: ${nameOf(person)}`}
        onClick={once(() => admin.change({ action: 'hideName', target, isOn: !isNameHidden }))}
      >
        {label}
      </button>
      <BanButton {...{ admin, person }} />
    </div>
  );
}

function BanButton({ admin, person }: { admin: Admin; person: Person }): JSX.Element | null {
  const [form, { id: target, isBanned }] = [useSignal<{ takeDown: boolean; note: string } | null>(null), person];
  const [fields, label] = [form.value, isBanned ? 'Lift ban' : 'Ban'];
  const set = (next: typeof fields): void => {
    form.value = next;
  };
  const press = (): unknown =>
    isBanned ? admin.change({ action: 'ban', target, isOn: false }) : set({ takeDown: false, note: '' });
  if (person.isAdmin) return null;
  return (
    <>
      <button type="button" aria-label={`${label}: ${nameOf(person)}`} onClick={once(press)}>
        {label}
      </button>
      {fields && (
        <Dialog kind="ban" class={styles.dialog} title={`Ban \u2068${nameOf(person)}\u2069?`} close={() => set(null)}>
          <form
            onSubmit={(event) => {
              event.preventDefault();
              set(null);
              void admin.change({ action: 'ban', target, isOn: true, ...fields });
            }}
          >
            <p>The profile can no longer publish, post runs, vote or report. Its owner can still play.</p>
            <Setting note="Hides its name, levels and packs, and strikes its runs. Lifting the ban puts them back.">
              <Toggle
                label="Take down all that it published"
                isOn={fields.takeDown}
                set={(takeDown) => set({ ...fields, takeDown })}
              />
            </Setting>
            <input
              aria-label="Note for the log"
              placeholder="Why, for the log"
              maxLength={MODERATION_LIMITS.noteLength}
              value={fields.note}
              onInput={({ currentTarget }) => set({ ...fields, note: currentTarget.value })}
            />
            <footer class={styles.actions}>
              <button type="button" onClick={() => set(null)}>
                Cancel
              </button>
              <button type="submit" class={styles.danger}>
                Ban
              </button>
            </footer>
          </form>
        </Dialog>
      )}
    </>
  );
}
