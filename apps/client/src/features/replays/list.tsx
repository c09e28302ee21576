import { useSignal } from '@preact/signals';
import { CHAMBERS, SANDBOXES } from '@throughline/campaign';
import { type ListedReplay, listedReplaySchema } from '@throughline/netcode';
import { ArrowLeft, Trash2 } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import * as z from 'zod';
import { ConfirmButton } from '../../kit/confirm-button.tsx';
import { FileButton } from '../../kit/file-button.tsx';
import { Icon } from '../../kit/icon.tsx';
import kit from '../../kit/kit.module.css';
import { useTitle } from '../../kit/use-title.ts';
import { hrefOf } from '../../lib/base-path.ts';
import { forgetMatch, roomMatches } from '../../session/online/match-history.ts';
import { replayPath } from '../../session/recording/paths.ts';
import { bestRuns, newestFirst, type StoredReplay } from '../../session/recording/retention.ts';
import { deleteReplay, isUnsaved, storedReplays } from '../../session/recording/store.ts';
import type { Router } from '../../session/router.ts';
import { fetchFromServer, whyNoAnswer } from '../../session/server-api.ts';
import { Thumbnail } from '../../widgets/chambers/thumbnail.tsx';
import { clockOf } from '../../widgets/playback/clock.ts';
import { Title, When } from '../../widgets/playback/title.tsx';
import styles from './list.module.css';
import { openFile } from './open-file.tsx';

/** Rows shown at first, and added by each press for more. Each has a picture to paint. */
const PAGE = 12;

const answerSchema = z.object({ replays: z.array(listedReplaySchema) });

/** The replays of this browser's rooms, its own, and the server's public ones. */
export function ReplayList({ router }: { router: Router }): JSX.Element {
  const [own, shared] = [useSignal<StoredReplay[] | null>(null), useSignal<ListedReplay[] | 'failed' | null>(null)];
  const played = useSignal(roomMatches());
  const go = (path: string): void => router.go(path);
  const forget = (id: string): void => {
    forgetMatch(id);
    played.value = roomMatches();
  };
  const readOwn = async (): Promise<void> => {
    own.value = await storedReplays();
  };
  const readShared = async (): Promise<void> => {
    shared.value = await fetchFromServer('/api/replays')
      .then(async (response) => answerSchema.parse(await response.json()).replays)
      .catch(() => 'failed' as const);
  };
  useEffect(() => void Promise.all([readOwn(), readShared()]), []);

  useTitle('Replays');

  const bests = new Set([...bestRuns(own.value ?? []).values()].map(({ id }) => id));
  /** Removing takes two presses, since it can't be undone. */
  const removeButton =
    (verb: string, remove: (id: string) => void) =>
    ({ id, name }: ListedReplay): JSX.Element => (
      <ConfirmButton
        label={verb}
        confirmLabel={`${verb}?`}
        names={[`${verb} ${name}`, `Really ${verb.toLowerCase()} ${name}`]}
        onConfirm={() => remove(id)}
      >
        <Icon icon={Trash2} />
      </ConfirmButton>
    );
  return (
    <main class={styles.replays}>
      <header>
        <button type="button" aria-label="Home" onClick={() => go('/')}>
          <Icon icon={ArrowLeft} />
        </button>
        <h1>Replays</h1>
        <p>Drop a replay file on any screen, or</p>
        <FileButton class={kit.primary} onPick={(file) => openFile(file, go)}>
          Open a file
        </FileButton>
      </header>
      {played.value.length > 0 && (
        <Section title="Your rooms" replays={played.value} go={go} extra={removeButton('Forget', forget)} />
      )}
      <Section
        title="In this browser"
        replays={own.value}
        {...{ bests, go }}
        extra={removeButton('Delete', (id) => void deleteReplay(id).then(readOwn))}
      >
        {isUnsaved.value ? (
          <p class={styles.warning}>
            This browser’s storage is blocked or full, so only your last game is kept, until a reload.
          </p>
        ) : (
          own.value?.length === 0 && <p>Nothing yet. Every game that you play on this machine is recorded here.</p>
        )}
      </Section>
      <Section title="Public rooms" replays={shared.value === 'failed' ? null : shared.value} go={go}>
        {shared.value === 'failed' && <p class={styles.warning}>{whyNoAnswer()}</p>}
        {shared.value?.length === 0 && <p>Nothing yet. A private room’s replays are listed only for its players.</p>}
      </Section>
    </main>
  );
}

interface SectionProps {
  readonly title: string;
  readonly replays: readonly ListedReplay[] | null;
  /** The ids of best runs. */
  readonly bests?: ReadonlySet<string>;
  readonly children?: ComponentChildren;
  /** A button for the end of a replay's row. */
  extra?(replay: ListedReplay): JSX.Element;
  go(path: string): void;
}

function Section({ title, replays, bests, children, extra, go }: SectionProps): JSX.Element {
  const count = useSignal(PAGE);
  const showMore = (): void => {
    count.value += PAGE;
  };
  return (
    <section aria-label={title} data-column>
      <h2>{title}</h2>
      {children}
      <ul>
        {replays
          ?.toSorted(newestFirst)
          .slice(0, count.value)
          .map((replay) => (
            <li key={replay.id}>
              <Row replay={replay} isBest={bests?.has(replay.id) ?? false} go={go} />
              {extra?.(replay)}
            </li>
          ))}
      </ul>
      {replays && replays.length > count.value && (
        <button type="button" onClick={showMore}>
          Show more
        </button>
      )}
    </section>
  );
}

function Row({ replay, isBest, go }: { replay: ListedReplay; isBest: boolean; go(path: string): void }): JSX.Element {
  const { id, name, chamber, players, ticks, date, solved } = replay;
  const known = CHAMBERS.find(({ id }) => id === chamber) ?? SANDBOXES.find(({ level }) => level.file.name === name);
  const follow = (event: MouseEvent): void => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    // Loading the page afresh would lose a replay that blocked storage has left only in memory.
    event.preventDefault();
    go(replayPath(id));
  };
  return (
    <a href={hrefOf(replayPath(id))} onClick={follow}>
      {known ? <Thumbnail class={styles.thumbnail} chamber={known} /> : <div class={styles.thumbnail} />}
      <h3>
        <Title chamber={chamber} name={name} />
      </h3>
      <b>{clockOf(ticks)}</b>
      <p>{players.join(', ')}</p>
      <When date={date} />
      {solved && <em data-is-best={isBest}>{isBest ? 'Best run' : 'Solved'}</em>}
    </a>
  );
}
