import { type Signal, useSignal } from '@preact/signals';
import type { OutputOf } from '@throughline/netcode/community';
import { ADMIN_API, type Endpoint, type InputOf, type LogEntry } from '@throughline/netcode/community';
import { X } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { classes } from '../../kit/classes.ts';
import { IconButton } from '../../kit/icon.tsx';
import kit from '../../kit/kit.module.css';
import { callApi } from '../../session/community/api.ts';
import { type Loaded, useApi } from '../../session/community/use-api.ts';
import type { Router } from '../../session/router.ts';
import { counted } from '../../widgets/workshop/words.ts';
import styles from './admin.module.css';

/** What every view of the page shares. Each action says what came of it, and has every list read again. */
export interface Admin {
  readonly router: Router;
  /** Counts the changes that this page has made. */
  readonly changes: Signal<number>;
  /** What the last action did, or a sentence on why it did nothing. */
  readonly outcome: Signal<LogEntry | string | null>;
  change(change: InputOf<typeof ADMIN_API.change>): Promise<void>;
  undo(entry: LogEntry): Promise<void>;
  /** For a route that doesn't give its entry in the log. */
  perform(work: () => Promise<unknown>): Promise<void>;
}

export function useAdmin(router: Router): Admin {
  const [changes, outcome, isBusy] = [useSignal(0), useSignal<LogEntry | string | null>(null), useRef(false)];
  const act = async (work: () => Promise<{ entry: LogEntry | null }>): Promise<void> => {
    if (isBusy.current) return;
    isBusy.current = true;
    outcome.value = await work().then(
      ({ entry }) => entry ?? 'It was so already.',
      ({ message }: Error) => message,
    );
    isBusy.current = false;
    changes.value++;
  };
  return {
    ...{ router, changes, outcome },
    change: (change) => act(() => callApi(ADMIN_API.change, change)),
    undo: ({ number }) => act(() => callApi(ADMIN_API.undo, { number })),
    perform: (work) =>
      act(async () => {
        await work();
        return { entry: (await callApi(ADMIN_API.log, {})).entries[0] ?? null };
      }),
  };
}

/** `useApi`, which also reads again after each change. */
export function useAdminApi<Route extends Endpoint>(
  { changes }: Admin,
  route: Route,
  input: InputOf<Route> | null,
): Loaded<OutputOf<Route>> {
  const [loaded, first] = [useApi(route, input), useRef(changes.peek())];
  useEffect(() => void (changes.value !== first.current && loaded.reload()), [changes.value]);
  return loaded;
}

/** For a button whose place another takes once it has acted: the second click of a double click would press that. */
export const once =
  (act: () => unknown) =>
  ({ detail }: MouseEvent): void =>
    void (detail < 2 && act());

export function Deed({ entry: { text, title, alsoChanged, isOn } }: { entry: LogEntry }): JSX.Element {
  return (
    <>
      {text} <bdi>{title}</bdi>
      {alsoChanged > 0 && `, and ${isOn ? 'took down' : 'put back'} ${counted(alsoChanged, 'thing')}`}
    </>
  );
}

export function Outcome({ admin }: { admin: Admin }): JSX.Element {
  const shown = admin.outcome.value;
  const close = (): void => {
    admin.outcome.value = null;
  };
  return (
    <section class={classes(kit.card, styles.outcome)} aria-label="Last action" aria-live="polite">
      {shown !== null && (
        <>
          {typeof shown === 'string' ? (
            <p class={kit.warning}>{shown}</p>
          ) : (
            <>
              <p>
                <Deed entry={shown} />
              </p>
              <button type="button" onClick={once(() => admin.undo(shown))}>
                Undo
              </button>
            </>
          )}
          <IconButton icon={X} label="Close" act={close} />
        </>
      )}
    </section>
  );
}
