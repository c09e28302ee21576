import './editor.css';
import { useSignal } from '@preact/signals';
import { writeLevel } from '@throughline/sim';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { topDialog } from '../../engine/input/menus.ts';
import type { Stage } from '../../engine/render/view/stage.ts';
import type { Router } from '../../session/router.ts';
import { addressOf } from './address.ts';
import { goTo, obeyKey } from './commands.ts';
import { openFiles } from './files.ts';
import { IconButton } from './icons.tsx';
import { Inspector } from './inspector.tsx';
import { KeysDialog } from './keys-dialog.tsx';
import { LevelsDialog } from './levels-dialog.tsx';
import { News } from './news.tsx';
import { Overlay } from './overlay.tsx';
import { Palette } from './palette.tsx';
import { HostButton, isTestKey, TEST_KEY } from './play-bars.tsx';
import { Problems } from './problems.tsx';
import { ShareDialog } from './share-dialog.tsx';
import { Surface } from './surface.tsx';
import type { Workbench } from './workbench.ts';

const SAVING_WORDS = { untouched: '', saved: 'Saved', refused: 'Not saved' } as const;

const isSaveKey = ({ key, ctrlKey, metaKey, altKey }: KeyboardEvent): boolean =>
  key.toUpperCase() === 'S' && (ctrlKey || metaKey) && !altKey;

/** A list picks by what is typed into it, so it leaves the editor only the keys that come with Control. */
function isForField({ target, ctrlKey, metaKey }: KeyboardEvent): boolean {
  if (!(target instanceof HTMLElement)) return false;
  return target.matches('input[type=text], textarea') || (target.matches('select') && !ctrlKey && !metaKey);
}

interface Props {
  readonly bench: Workbench;
  readonly stage: Stage;
  readonly router: Router;
}

export function Editor({ bench, stage, router }: Props): JSX.Element {
  const dialog = useSignal<'levels' | 'share' | 'keys' | null>(null);
  const show = (next: typeof dialog.value) => (): void => {
    dialog.value = next;
  };
  /** Otherwise it goes to the first problem. */
  const isSound = (): boolean => {
    const [problem] = bench.problems.value;
    if (problem) goTo(bench, problem.path[1]);
    if (problem) bench.news.value = 'This level can’t be played until its problems are mended.';
    return problem === undefined;
  };
  const test = (): void => void (isSound() && router.replace(addressOf(bench, true)));
  const host = async (): Promise<void> => {
    if (isSound()) bench.news.value = (await router.host(writeLevel(bench.plan.value)))?.text ?? null;
  };

  const address = addressOf(bench);
  useLayoutEffect(() => router.setAddress(address), [address]);
  useLayoutEffect(() => {
    const listen = (event: KeyboardEvent): void => {
      if (!event.key) return;
      // It works in a field or a dialog too, where the browser would offer to save the page.
      if (isSaveKey(event)) {
        event.preventDefault();
        bench.save();
        return;
      }
      if (topDialog()) return;
      // The game's own listener would take the arrows, to step through a menu.
      event.stopPropagation();
      if (event.key === 'Escape' && event.target instanceof HTMLSelectElement) event.target.blur();
      if (isForField(event)) return;
      if (isTestKey(event) && !bench.gesture) test();
      else if (obeyKey(bench, event)) event.preventDefault();
    };
    document.addEventListener('keydown', listen);
    return () => document.removeEventListener('keydown', listen);
  }, []);

  const drop = (event: DragEvent): void => {
    const files = [...(event.dataTransfer?.files ?? [])];
    if (files.length === 0) return;
    event.preventDefault();
    dialog.value = null;
    void openFiles(bench, files);
  };
  const { past, future } = bench.history.value;
  const saving = bench.hasRefusedText.value ? 'refused' : bench.saving.value;
  return (
    <main class="editor" onDragOver={(event) => event.preventDefault()} onDrop={drop}>
      <Overlay bench={bench} />
      <header>
        <button type="button" class="logo" aria-label="Home" title="Home" onClick={() => router.go('/')}>
          Throughline
        </button>
        <button type="button" onClick={show('levels')}>
          Levels
        </button>
        <IconButton icon="undo" label="Undo" keys="Ctrl+Z" disabled={!past} onClick={() => bench.undo()} />
        <IconButton icon="redo" label="Redo" keys="Ctrl+Shift+Z" disabled={!future} onClick={() => bench.redo()} />
        <h1>{bench.plan.value.name}</h1>
        <small data-saving={saving}>{SAVING_WORDS[saving]}</small>
        <button type="button" onClick={show('share')}>
          Share
        </button>
        <HostButton host={host} />
        <button type="button" class="primary keyed" aria-label="Play-test" aria-keyshortcuts={TEST_KEY} onClick={test}>
          Play-test <kbd>{TEST_KEY}</kbd>
        </button>
      </header>
      <Palette bench={bench} />
      <Surface bench={bench} stage={stage} />
      <News bench={bench} showKeys={show('keys')} />
      <aside class="details">
        <Inspector bench={bench} />
        <Problems bench={bench} />
      </aside>
      {dialog.value === 'levels' && <LevelsDialog bench={bench} close={show(null)} />}
      {dialog.value === 'share' && <ShareDialog bench={bench} close={show(null)} />}
      {dialog.value === 'keys' && <KeysDialog close={show(null)} />}
    </main>
  );
}
