// The editor's addresses. /editor?level=ID edits one of the builder's levels, and ?from=ID a copy of one of the game's.
// With &test, either is played. /play#… plays the level in a link, and /editor#… edits a copy of that.

import { FileError, type Level, loadLevel, readLevel } from '@throughline/sim';
import type { JSX } from 'preact';
import { currentPath, hrefOf } from '../base.ts';
import type { Controls } from '../controls/controls.ts';
import { type Navigator, pathTo, type Screen } from '../navigator.ts';
import { Solo } from '../play/solo.ts';
import type { Stage } from '../view/stage.ts';
import { addressOf, takeUp } from './address.ts';
import { readFragment } from './model/link.ts';
import { readPlan } from './model/plan.ts';
import { Shelf } from './model/shelf.ts';
import { Editor } from './ui/editor.tsx';
import { LinkBar, TestBar } from './ui/play-bars.tsx';
import { isTold, Workbench } from './workbench.ts';

const bench = new Workbench(new Shelf(() => localStorage));
let hasOpened = false;

// What storage or a field has refused would go with the page.
addEventListener('beforeunload', (event) => {
  if (!bench.shelf.isAllKept || bench.hasRefusedText.value) event.preventDefault();
});

export function editorScreen(navigator: Navigator, controls: Controls, stage: Stage): Screen {
  const { searchParams, hash } = new URL(location.href);
  const play = (level: Level, Bar: (props: { game: Solo; navigator: Navigator }) => JSX.Element): Screen => {
    const playable = { id: 'draft', level, players: 2 } as const;
    // The pause menu leads on to the game's own levels.
    const game = new Solo(
      playable,
      controls,
      (next) => next === playable || history.pushState(null, '', hrefOf(pathTo(next, 'solo'))),
    );
    const WhileOn = (): JSX.Element | null => (game.playing === playable ? <Bar {...{ game, navigator }} /> : null);
    return { kind: 'solo', source: game, bar: <WhileOn /> };
  };
  let isFound = true;
  try {
    if (currentPath().startsWith('/play')) return play(readLevel(readFragment(hash.slice(1))), LinkBar);
    if (hash === '') isFound = takeUp(bench, searchParams, hasOpened);
    else bench.adopt(readPlan(readFragment(hash.slice(1))));
    hasOpened = true;
  } catch (error) {
    if (!isTold(error)) throw error;
    const text =
      error instanceof FileError ? `The level in this link can’t be opened: ${error.message}` : error.message;
    return { kind: 'trouble', trouble: { text, remedy: 'none' } };
  }
  if (isFound && searchParams.has('test') && bench.problems.value.length === 0) {
    return play(loadLevel(bench.plan.value), () => <TestBar back={() => navigator.replace(addressOf(bench))} />);
  }
  return { kind: 'page', view: <Editor {...{ bench, stage, navigator }} /> };
}
