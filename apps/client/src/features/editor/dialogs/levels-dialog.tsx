import { useSignal } from '@preact/signals';
import { CHAPTERS, type Playable, SANDBOXES } from '@throughline/campaign';
import { Copy, History, Trash2 } from 'lucide-preact';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { classes } from '../../../kit/classes.ts';
import { Dialog } from '../../../kit/dialog.tsx';
import { FileButton } from '../../../kit/file-button.tsx';
import { Icon } from '../../../kit/icon.tsx';
import kit from '../../../kit/kit.module.css';
import { NO_ANSWER } from '../../../session/connection-error.ts';
import type { LevelDoc } from '../../../session/levels/level-doc.ts';
import type { StoredLevel } from '../../../session/levels/level-store.ts';
import { Thumbnail } from '../../../widgets/chambers/thumbnail.tsx';
import { previewOf } from '../model/preview.ts';
import { BareConfirmButton, BareIconButton } from '../panels/bare-button.tsx';
import { BLANK, startFrom } from '../state/address.ts';
import type { EditorState } from '../state/editor-state.ts';
import { openFiles, saveText } from '../state/files.ts';
import { forgetSharingOf, listSharings } from '../together/stored.ts';
import styles from './dialogs.module.css';

const MINE = 'My levels';

const BUILT_IN: ReadonlyMap<string, readonly Playable[]> = new Map([
  ...CHAPTERS.map(({ title, chambers }): [string, readonly Playable[]] => [title, chambers]),
  ['Sandboxes', SANDBOXES],
]);

export function LevelsDialog({ editor, close }: { editor: EditorState; close(): void }): JSX.Element {
  const page = useSignal(MINE);
  const entries = useSignal(useMemo(() => editor.levelStore.list(), []));
  const thenClose = (act: () => unknown) => (): void => {
    act();
    close();
  };
  const resume = (id: string): void => {
    if (!editor.resume(id))
      editor.message.value = 'Another tab has deleted that level, or saved it in a form that this one can’t read.';
  };
  const discard = (id: string): void => {
    editor.levelStore.remove(id);
    forgetSharingOf(id);
    entries.value = entries.value.filter((entry) => entry.id !== id);
    if (id === editor.id.value) startFrom(editor, BLANK);
  };
  const sharings = useMemo(listSharings, []);
  const restore = async (id: string, code: string): Promise<void> => {
    const loaded = await import('../together/kept-copy.ts').catch(() => null);
    const doc = loaded?.levelAsFirstShared(code);
    if (doc) editor.duplicate(id, doc);
    else editor.message.value = loaded ? 'The history of that level’s edits can’t be read.' : NO_ANSWER.text;
  };
  const restorerOf = (id: string): (() => void) | undefined => {
    const sharing = sharings.find(({ levelId }) => levelId === id);
    return sharing && thenClose(() => restore(id, sharing.code));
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
    <Dialog class={styles.levels} title="Levels" close={close}>
      <nav>
        {tab(MINE)}
        <small>Start from a copy</small>
        {[...BUILT_IN.keys()].map(tab)}
      </nav>
      <ul aria-label={page.value}>
        {BUILT_IN.get(page.value)?.map((playable) => (
          <li key={playable.id}>
            <button type="button" onClick={thenClose(() => startFrom(editor, playable.id))}>
              <Thumbnail class={styles.thumbnail} chamber={playable} />
              <b>{playable.level.file.name}</b>
            </button>
          </li>
        )) ??
          entries.value.map((entry) => (
            <OwnLevel
              key={entry.id}
              entry={entry}
              open={thenClose(() => resume(entry.id))}
              duplicate={(doc) => thenClose(() => editor.duplicate(entry.id, doc))()}
              restore={restorerOf(entry.id)}
              saveRaw={() => saveText(entry.id, editor.levelStore.rawText(entry.id))}
              discard={() => discard(entry.id)}
            />
          ))}
        {page.value === MINE && entries.value.length === 0 && (
          <li class={styles.none}>What you build is kept here, in this browser.</li>
        )}
      </ul>
      <div class={classes(kit.row, styles.footer)}>
        <button type="button" class={kit.primary} onClick={thenClose(() => startFrom(editor, BLANK))}>
          New level
        </button>
        <FileButton
          accept=".json,application/json"
          multiple
          onPick={(...files) => openFiles(editor, files).then(close)}
        >
          Open a file
        </FileButton>
        <small>or drop one on the editor</small>

        <button type="button" class={styles.last} onClick={close}>
          Close
        </button>
      </div>
    </Dialog>
  );
}

interface OwnProps {
  readonly entry: StoredLevel;
  open(): void;
  duplicate(doc: LevelDoc): void;
  /** For a level that has been edited together: opens a copy of it as it was before. */
  readonly restore: (() => void) | undefined;
  /** Saves what can't be read as a file. */
  saveRaw(): void;
  discard(): void;
}

function OwnLevel({ entry, open, duplicate, restore, saveRaw, discard }: OwnProps): JSX.Element {
  const { id, doc, savedAt, isKept } = entry;
  const playable = useMemo(() => {
    const preview = doc && previewOf(doc);
    // A thumbnail has a robot in it, which needs a spawn.
    return preview && preview.scene.robots.length > 0 ? { id, level: preview.level } : null;
  }, [entry]);
  const when = new Date(savedAt).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' });
  return (
    <li>
      <button type="button" onClick={doc ? open : saveRaw}>
        {playable ? (
          <Thumbnail class={styles.thumbnail} chamber={playable} />
        ) : (
          <div class={styles.thumbnail}>{doc ? 'No robot can start here yet' : 'Save what is there as a file'}</div>
        )}
        <b>{doc?.name ?? 'Unreadable'}</b>
        <small>{doc === null ? 'Damaged, or of a newer version' : isKept ? when : 'Not saved'}</small>
      </button>
      <div class={classes(kit.row, styles.actions)}>
        {restore && <BareIconButton icon={History} label="Edit a copy from before it was shared" onClick={restore} />}
        {doc && <BareIconButton icon={Copy} label="Edit a copy" onClick={() => duplicate(doc)} />}
        <BareConfirmButton label="Delete" confirmLabel="Delete for good" onConfirm={discard}>
          <Icon icon={Trash2} />
        </BareConfirmButton>
      </div>
    </li>
  );
}
