// The editor's addresses. /editor?level=ID edits one of the builder's levels, and ?from=ID a copy of one of the game's.
// With &test, either is played. /play#… plays the level in a link, and /editor#… edits a copy of that.

import { useSignalEffect } from '@preact/signals';
import type { Playable } from '@throughline/campaign';
import type { Route } from '@throughline/campaign/lone';
import { FileError, loadLevel, readLevel } from '@throughline/sim';
import type { JSX } from 'preact';
import type { Controls } from '../../engine/input/controls.ts';
import type { Stage } from '../../engine/render/view/stage.ts';
import { currentPath } from '../../lib/base-path.ts';
import { readDoc } from '../../session/levels/level-doc.ts';
import { Solo } from '../../session/local/solo.ts';
import { pathTo, type Router, type Screen } from '../../session/router.ts';
import { routeScreen } from './alone/route-playback.tsx';
import { Editor } from './editor.tsx';
import { readFragment } from './model/link.ts';
import { LinkBar, Recorded, TestBar } from './panels/play-bars.tsx';
import { PublishButton } from './publish/publish-button.tsx';
import { addressOf, openFromQuery } from './state/address.ts';
import { isUserError } from './state/editor-state.ts';
import { ownEditor as editor } from './state/own-editor.ts';
import { DRAFT, draftOf, PlayTest } from './state/play-test.ts';

let hasOpened = false;

/** A route that the next screen plays back. It has no address, so a reload leads to the editor. */
let found: Route | null = null;

export function editorScreen(router: Router, controls: Controls, stage: Stage): Screen {
  const { searchParams, hash } = new URL(location.href);
  // The pause menu leads on to the game's own levels.
  const onEnter = (next: Playable): void => {
    if (next.id !== DRAFT) router.setAddress(pathTo(next, 'solo'), 'push');
  };
  const screenOf = (game: Solo, bar: JSX.Element): Screen => {
    const WhileOn = (): JSX.Element | null => (game.playing.id === DRAFT ? bar : null);
    return { kind: 'solo', source: game, bar: <WhileOn /> };
  };
  let isFound = true;
  try {
    if (currentPath().startsWith('/play')) {
      const game = new Solo(draftOf(readLevel(readFragment(hash.slice(1)))), controls, onEnter);
      return screenOf(game, <LinkBar {...{ game, router }} />);
    }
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
    const game = new PlayTest(
      draftOf(loadLevel(editor.doc.value), editor.robots.value ?? undefined),
      controls,
      onEnter,
      editor,
    );
    const Bar = (): JSX.Element => {
      // Recording a solution can be a level's first edit, which gives it an address of its own.
      useSignalEffect(() => router.setAddress(addressOf(editor, true)));
      return (
        <>
          <Recorded {...{ game, editor }} />
          {game.outcome.value && game.score && (
            <PublishButton editor={editor} open={() => router.replace(addressOf(editor))} />
          )}
          <TestBar back={() => router.replace(addressOf(editor))} />
        </>
      );
    };
    return screenOf(game, <Bar />);
  }
  if (found) {
    const screen = routeScreen(draftOf(loadLevel(editor.doc.value)), found, () => router.open());
    found = null;
    return screen;
  }
  const watch = (route: Route): void => {
    found = route;
    router.open();
  };
  return { kind: 'page', view: <Editor {...{ editor, stage, router, watch }} /> };
}
