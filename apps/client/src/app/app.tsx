import type { ReadonlySignal } from '@preact/signals';
import type { JSX } from 'preact';
import type { Controls } from '../engine/input/controls.ts';
import { Hud } from '../features/game/hud.tsx';
import { LeaveDialog } from '../features/game/leave-dialog.tsx';
import { Home } from '../features/home/home.tsx';
import { Iris } from '../kit/iris.tsx';
import { Notice } from '../kit/notice.tsx';
import type { HudState } from '../session/hud-state.ts';
import type { Screen } from '../session/router.ts';
import { Subtitles } from '../widgets/hud/subtitles.tsx';
import { ErrorNotice } from '../widgets/join/error-notice.tsx';
import { clipSaver } from '../widgets/video/clip-saver.tsx';
import type { BrowserRouter } from './browser-router.ts';

interface Props {
  readonly router: BrowserRouter;
  readonly controls: Controls;
  readonly hudState: ReadonlySignal<HudState | null>;
}

function shownBy(router: BrowserRouter): Screen {
  const screen = router.screen.value;
  return screen.kind === 'nested' ? screen.source.screen.value : screen;
}

export function App(props: Props): JSX.Element {
  const answer = props.router.leaving.value;
  const { kind } = shownBy(props.router);
  return (
    <>
      <CurrentScreen {...props} />
      {/* A game's HUD plays its own transition, for each level. */}
      {(kind === 'home' || kind === 'page') && <Iris key={kind} />}
      <Subtitles />
      {clipSaver.toast.value}
      {answer && <LeaveDialog answer={answer} />}
    </>
  );
}

function CurrentScreen({ router, controls, hudState }: Props): JSX.Element {
  const screen = shownBy(router);
  if (screen.kind === 'home') return <Home router={router} controls={controls} />;
  if (screen.kind === 'page') return screen.view ?? <Notice text="Loading…" isWaiting />;
  const connectionError =
    screen.kind === 'error'
      ? screen.connectionError
      : screen.kind === 'room' && screen.source.room.connectionError.value;
  if (connectionError) {
    const replayId = screen.kind === 'room' ? screen.source.match.replayId : '';
    return <ErrorNotice {...{ connectionError, router, replayId }} />;
  }
  const seen = hudState.value;
  if (!screen.source || screen.kind === 'nested' || seen === null || seen.seat === null) {
    return (
      <Notice text="Taking your seat…" isWaiting>
        <button type="button" onClick={() => router.go('/')}>
          Cancel
        </button>
      </Notice>
    );
  }
  // Each game starts with a HUD of its own, with nothing open.
  return (
    <Hud
      key={screen.source}
      game={(screen.kind === 'room' && screen.source.standIn) || screen.source}
      online={screen.kind === 'room' ? screen.source : null}
      hudState={seen}
      seat={seen.seat}
      controls={controls}
      router={router}
      banner={screen.kind === 'solo' ? screen.banner : undefined}
      bar={'bar' in screen ? screen.bar : undefined}
    />
  );
}
