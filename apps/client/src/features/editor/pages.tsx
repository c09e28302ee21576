// The editor's addresses. /editor?level=ID edits one of the builder's levels, and ?from=ID a copy of one of the game's.
// With &test, either is played. /play#… plays the level in a link, and /editor#… edits a copy of that.

import { FileError, type Level, loadLevel, readLevel } from '@throughline/sim';
import type { JSX } from 'preact';
import type { Controls } from '../../engine/input/controls.ts';
import type { Stage } from '../../engine/render/view/stage.ts';
import { currentPath } from '../../lib/base-path.ts';
import { readDoc } from '../../session/levels/level-doc.ts';
import { LevelStore } from '../../session/levels/level-store.ts';
import { Solo } from '../../session/local/solo.ts';
import { pathTo, type Router, type Screen } from '../../session/router.ts';
import { Editor } from './editor.tsx';
import { readFragment } from './model/link.ts';
import { LinkBar, TestBar } from './panels/play-bars.tsx';
import { addressOf, openFromQuery } from './state/address.ts';
import { EditorState, isUserError } from './state/editor-state.ts';

const editor = new EditorState(new LevelStore());
let hasOpened = false;

// Ask before leaving if anything is unsaved: a level that storage refused, or a field's rejected text.
addEventListener('beforeunload', (event) => {
  if (!editor.levelStore.isAllKept || editor.hasRefusedText.value) event.preventDefault();
});

export function editorScreen(router: Router, controls: Controls, stage: Stage): Screen {
  const { searchParams, hash } = new URL(location.href);
  const play = (level: Level, Bar: (props: { game: Solo; router: Router }) => JSX.Element): Screen => {
    const playable = { id: 'draft', level, players: 2 } as const;
    // The pause menu leads on to the game's own levels.
    const game = new Solo(
      playable,
      controls,
      (next) => next === playable || router.setAddress(pathTo(next, 'solo'), 'push'),
    );
    const WhileOn = (): JSX.Element | null => (game.playing === playable ? <Bar {...{ game, router }} /> : null);
    return { kind: 'solo', source: game, bar: <WhileOn /> };
  };
  let isFound = true;
  try {
    if (currentPath().startsWith('/play')) return play(readLevel(readFragment(hash.slice(1))), LinkBar);
    if (hash === '') isFound = openFromQuery(editor, searchParams, hasOpened);
    else editor.adopt(readDoc(readFragment(hash.slice(1))));
    hasOpened = true;
  } catch (error) {
    if (!isUserError(error)) throw error;
    const text =
      error instanceof FileError ? `The level in this link can’t be opened: ${error.message}` : error.message;
    return { kind: 'error', connectionError: { text, remedy: 'none' } };
  }
  if (isFound && searchParams.has('test') && editor.problems.value.length === 0) {
    return play(loadLevel(editor.doc.value), () => <TestBar back={() => router.replace(addressOf(editor))} />);
  }
  return { kind: 'page', view: <Editor {...{ editor, stage, router }} /> };
}
