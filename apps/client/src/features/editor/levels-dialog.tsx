import './dialogs.css';
import { useSignal } from '@preact/signals';
import { CHAPTERS, type Playable, SANDBOXES } from '@throughline/campaign';
import type { JSX } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import { ConfirmButton } from '../../kit/confirm-button.tsx';
import { Dialog } from '../../kit/dialog.tsx';
import type { Entry } from '../../session/levels/level-store.ts';
import { copyOf, type Plan } from '../../session/levels/plan.ts';
import { Thumbnail } from '../../widgets/chambers/thumbnail.tsx';
import { BLANK, startFrom } from './address.ts';
import { openFiles, saveText } from './files.ts';
import { Icon, IconButton } from './icons.tsx';
import { previewOf } from './model/preview.ts';
import type { Workbench } from './workbench.ts';

const MINE = 'My levels';

const STOCK: ReadonlyMap<string, readonly Playable[]> = new Map([
  ...CHAPTERS.map(({ title, chambers }): [string, readonly Playable[]] => [title, chambers]),
  ['Sandboxes', SANDBOXES],
]);

export function LevelsDialog({ bench, close }: { bench: Workbench; close(): void }): JSX.Element {
  const [page, entries, picker] = [
    useSignal(MINE),
    useSignal(useMemo(() => bench.levelStore.list(), [])),
    useRef<HTMLInputElement>(null),
  ];
  const thenClose = (act: () => unknown) => (): void => {
    act();
    close();
  };
  const resume = (id: string): void => {
    if (!bench.resume(id))
      bench.news.value = 'Another tab has deleted that level, or saved it in a form that this one can’t read.';
  };
  const discard = (id: string): void => {
    bench.levelStore.remove(id);
    entries.value = entries.value.filter((entry) => entry.id !== id);
    if (id === bench.id.value) startFrom(bench, BLANK);
  };
  const tab = (title: string): JSX.Element => (
    <button
      key={title}
      type="button"
      aria-pressed={page.value === title}
      onClick={() => {
        page.value = title;
      }}
    >
      {title}
    </button>
  );
  return (
    <Dialog kind="levels" title="Levels" close={close}>
      <nav>
        {tab(MINE)}
        <small>Start from a copy</small>
        {[...STOCK.keys()].map(tab)}
      </nav>
      <ul aria-label={page.value}>
        {STOCK.get(page.value)?.map((playable) => (
          <li key={playable.id}>
            <button type="button" onClick={thenClose(() => startFrom(bench, playable.id))}>
              <Thumbnail chamber={playable} />
              <b>{playable.level.file.name}</b>
            </button>
          </li>
        )) ??
          entries.value.map((entry) => (
            <OwnLevel
              key={entry.id}
              entry={entry}
              open={thenClose(() => resume(entry.id))}
              duplicate={(plan) => thenClose(() => bench.adopt(copyOf(plan)))()}
              rescue={() => saveText(entry.id, bench.levelStore.rawText(entry.id))}
              discard={() => discard(entry.id)}
            />
          ))}
        {page.value === MINE && entries.value.length === 0 && (
          <li class="none">What you build is kept here, in this browser.</li>
        )}
      </ul>
      <div class="row">
        <button type="button" class="primary" onClick={thenClose(() => startFrom(bench, BLANK))}>
          New level
        </button>
        <button type="button" onClick={() => picker.current?.click()}>
          Open a file
        </button>
        <small>or drop one on the editor</small>
        <input
          ref={picker}
          type="file"
          accept=".json,application/json"
          multiple
          hidden
          onChange={({ currentTarget: { files } }) => files && openFiles(bench, [...files]).then(close)}
        />
        <button type="button" class="last" onClick={close}>
          Close
        </button>
      </div>
    </Dialog>
  );
}

interface OwnProps {
  readonly entry: Entry;
  open(): void;
  duplicate(plan: Plan): void;
  /** Saves what can't be read as a file. */
  rescue(): void;
  discard(): void;
}

function OwnLevel({ entry, open, duplicate, rescue, discard }: OwnProps): JSX.Element {
  const { id, plan, savedAt, isKept } = entry;
  const playable = useMemo(() => {
    const preview = plan && previewOf(plan);
    // A thumbnail has a robot in it, which needs a spawn.
    return preview && preview.scene.robots.length > 0 ? { id, level: preview.level } : null;
  }, [entry]);
  const when = new Date(savedAt).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' });
  return (
    <li>
      <button type="button" onClick={plan ? open : rescue}>
        {playable ? (
          <Thumbnail chamber={playable} />
        ) : (
          <div class="thumbnail">{plan ? 'No robot can start here yet' : 'Save what is there as a file'}</div>
        )}
        <b>{plan?.name ?? 'Unreadable'}</b>
        <small>{plan === null ? 'Damaged, or of a newer version' : isKept ? when : 'Not saved'}</small>
      </button>
      <div class="row">
        {plan && <IconButton icon="duplicate" label="Edit a copy" onClick={() => duplicate(plan)} />}
        <ConfirmButton class="bare" label="Delete" confirmLabel="Delete for good" onConfirm={discard}>
          <Icon name="bin" />
        </ConfirmButton>
      </div>
    </li>
  );
}
