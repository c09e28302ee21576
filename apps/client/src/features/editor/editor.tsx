import { useSignal } from '@preact/signals';
import type { Route } from '@throughline/campaign/lone';
import { type Level, loadLevel, writeLevel } from '@throughline/sim';
import { Redo2, Undo2 } from 'lucide-preact';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { topDialog } from '../../engine/input/menus.ts';
import type { Stage } from '../../engine/render/view/stage.ts';
import { classes } from '../../kit/classes.ts';
import kit from '../../kit/kit.module.css';
import type { Router } from '../../session/router.ts';
import { AloneDialog } from './alone/alone-dialog.tsx';
import { Overlay } from './canvas/overlay.tsx';
import { Surface } from './canvas/surface.tsx';
import { KeysDialog } from './dialogs/keys-dialog.tsx';
import { LevelsDialog } from './dialogs/levels-dialog.tsx';
import { ShareDialog } from './dialogs/share-dialog.tsx';
import styles from './editor.module.css';
import { isTestKey } from './model/test-key.ts';
import { BareIconButton } from './panels/bare-button.tsx';
import { Inspector } from './panels/inspector.tsx';
import { Palette } from './panels/palette.tsx';
import { HostButton, TestButton } from './panels/play-bars.tsx';
import { Problems } from './panels/problems.tsx';
import { Status } from './panels/status.tsx';
import { PublishButton } from './publish/publish-button.tsx';
import { PublishDialog } from './publish/publish-dialog.tsx';
import { addressOf } from './state/address.ts';
import { goTo, handleKey } from './state/commands.ts';
import type { EditorState } from './state/editor-state.ts';
import { openFiles } from './state/files.ts';
import { InviteButton } from './together/invite-button.tsx';

const SAVING_WORDS = { untouched: '', saved: 'Saved', refused: 'Not saved' } as const;

const isSaveKey = ({ key, ctrlKey, metaKey, altKey }: KeyboardEvent): boolean =>
  key.toUpperCase() === 'S' && (ctrlKey || metaKey) && !altKey;

/** Whether a key belongs to the focused field. A `select` uses plain keys to pick an option, but not Control shortcuts. */
function isForField({ target, ctrlKey, metaKey }: KeyboardEvent): boolean {
  if (!(target instanceof HTMLElement)) return false;
  return target.matches('input[type=text], textarea') || (target.matches('select') && !ctrlKey && !metaKey);
}

/** What a room adds to the editor. */
export interface RoomParts {
  /** In place of the buttons that open another level, and that host this one. */
  readonly leave: JSX.Element;
  readonly invite: JSX.Element;
  /** Drawn in the level's metres. */
  readonly marks: JSX.Element;
  /** Over the level. */
  readonly panel: JSX.Element;
  test(): void;
}

interface Props {
  readonly editor: EditorState;
  readonly stage: Stage;
  readonly router: Router;
  /** Left out for editing alone. */
  readonly room?: RoomParts;
  /** Plays back a route that the lone player has found in a level. */
  watch(route: Route, level: Level): void;
}

export function Editor({ editor, stage, router, room, watch }: Props): JSX.Element {
  const dialog = useSignal<'levels' | 'share' | 'keys' | { readonly triedAlone: Level } | null>(null);
  const show = (next: typeof dialog.value) => (): void => {
    dialog.value = next;
  };
  /** Returns whether the level can be played. If it can't, this selects its first problem and says so. */
  const checkPlayable = (): boolean => {
    const [problem] = editor.problems.value;
    if (problem) goTo(editor, problem.path[1]);
    if (problem) editor.message.value = 'This level can’t be played until its problems are mended.';
    return problem === undefined;
  };
  const test = (): void => void (checkPlayable() && (room ? room.test() : router.replace(addressOf(editor, true))));
  const host = async (): Promise<void> => {
    if (checkPlayable()) editor.message.value = (await router.host(writeLevel(editor.doc.value)))?.text ?? null;
  };

  const address = addressOf(editor);
  useLayoutEffect(() => void (room || router.setAddress(address)), [address]);
  useLayoutEffect(() => {
    const listen = (event: KeyboardEvent): void => {
      if (!event.key) return;
      // Ctrl+S saves in a field or a dialog too, where the browser would offer to save the page.
      if (isSaveKey(event)) {
        event.preventDefault();
        editor.save();
        return;
      }
      if (topDialog()) return;
      // The game's own listener would take the arrows, to step through a menu.
      event.stopPropagation();
      if (event.key === 'Escape' && event.target instanceof HTMLSelectElement) event.target.blur();
      if (isForField(event)) return;
      if (isTestKey(event) && !editor.drag) test();
      else if (handleKey(editor, event)) event.preventDefault();
    };
    document.addEventListener('keydown', listen);
    return () => document.removeEventListener('keydown', listen);
  }, []);

  const drop = (event: DragEvent): void => {
    const files = [...(event.dataTransfer?.files ?? [])];
    if (files.length === 0) return;
    event.preventDefault();
    dialog.value = null;
    if (room) editor.message.value = 'To open a file, leave this room first.';
    else void openFiles(editor, files);
  };
  // The search keeps to the level that it began with, whatever partners make of that meanwhile.
  const triedAlone = typeof dialog.value === 'object' && dialog.value?.triedAlone;
  const saving = editor.hasRefusedText.value ? 'refused' : editor.saving.value;
  return (
    <main class={styles.editor} onDragOver={(event) => event.preventDefault()} onDrop={drop}>
      <Overlay editor={editor}>{room?.marks}</Overlay>
      <header>
        <button
          type="button"
          class={classes(kit.logo, styles.home)}
          aria-label="Home"
          title="Home"
          onClick={() => router.go('/')}
        >
          Throughline
        </button>
        {room?.leave ?? (
          <button type="button" onClick={show('levels')}>
            Levels
          </button>
        )}
        <BareIconButton
          icon={Undo2}
          label="Undo"
          keys="Ctrl+Z"
          disabled={!editor.canUndo}
          onClick={() => editor.undo()}
        />
        <BareIconButton
          icon={Redo2}
          label="Redo"
          keys="Ctrl+Shift+Z"
          disabled={!editor.canRedo}
          onClick={() => editor.redo()}
        />
        <h1>{editor.doc.value.name}</h1>
        <small data-saving={saving}>{SAVING_WORDS[saving]}</small>
        <button type="button" onClick={show('share')}>
          Share
        </button>
        <button
          type="button"
          title="Search for a way out with one robot"
          onClick={() => checkPlayable() && show({ triedAlone: loadLevel(editor.doc.value) })()}
        >
          Try alone
        </button>
        <PublishButton editor={editor} open={checkPlayable} />
        {room?.invite ?? <InviteButton {...{ editor, router }} />}
        {!room && <HostButton host={host} />}
        <TestButton label="Play-test" onClick={test} />
      </header>
      <Palette editor={editor} />
      <Surface class={styles.surface} editor={editor} stage={stage} />
      <Status class={styles.status} editor={editor} showKeys={show('keys')} />
      {room?.panel}
      <aside class={styles.details}>
        <Inspector editor={editor} />
        <Problems editor={editor} />
      </aside>
      {dialog.value === 'levels' && <LevelsDialog editor={editor} close={show(null)} />}
      {dialog.value === 'share' && <ShareDialog editor={editor} close={show(null)} />}
      {triedAlone && <AloneDialog level={triedAlone} watch={(route) => watch(route, triedAlone)} close={show(null)} />}
      {editor.isPublishing.value && editor.problems.value.length === 0 && (
        <PublishDialog {...{ editor, router, test }} />
      )}
      {dialog.value === 'keys' && <KeysDialog close={show(null)} />}
    </main>
  );
}
