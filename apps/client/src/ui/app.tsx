import type { ReadonlySignal } from '@preact/signals';
import type { JSX } from 'preact';
import type { Controls } from '../controls/controls.ts';
import type { Glance } from '../glance.ts';
import type { Navigator } from '../navigator.ts';
import type { Trouble } from '../play/trouble.ts';
import { replayPath } from '../replays/paths.ts';
import { useIsStored } from '../replays/use-is-stored.ts';
import { JoinForm } from '../rooms/join-form.tsx';
import { LeaveDialog } from '../rooms/leave-dialog.tsx';
import { PasswordForm } from '../rooms/password-form.tsx';
import { Home } from './home.tsx';
import { Hud } from './hud.tsx';
import { Notice } from './notice.tsx';

const REMEDY_LABELS = { retry: 'Try again', reclaim: 'Play here', reload: 'Reload' } as const;

const LIST_LABELS = { rooms: 'Find another room', replays: 'All replays' } as const;

interface Props {
  readonly navigator: Navigator;
  readonly controls: Controls;
  readonly glance: ReadonlySignal<Glance | null>;
}

export function App(props: Props): JSX.Element {
  const answer = props.navigator.leaving.value;
  return (
    <>
      <CurrentScreen {...props} />
      {answer && <LeaveDialog answer={answer} />}
    </>
  );
}

function CurrentScreen({ navigator, controls, glance }: Props): JSX.Element {
  const screen = navigator.screen.value;
  if (screen.kind === 'home') return <Home navigator={navigator} controls={controls} />;
  if (screen.kind === 'page') return screen.view ?? <Notice text="Loading…" isWaiting />;
  const trouble = screen.kind === 'trouble' ? screen.trouble : screen.kind === 'room' && screen.source.trouble.value;
  if (trouble) {
    const replayId = screen.kind === 'room' ? screen.source.replayId : '';
    return <TroubleNotice {...{ trouble, navigator, replayId }} />;
  }
  const seen = glance.value;
  if (!screen.source || seen === null || seen.seat === null) {
    return (
      <Notice text="Taking your seat…" isWaiting>
        <button type="button" onClick={() => navigator.go('/')}>
          Cancel
        </button>
      </Notice>
    );
  }
  // Each game starts with a HUD of its own, with nothing open.
  return (
    <Hud
      key={screen.source}
      game={screen.source}
      glance={seen}
      seat={seen.seat}
      controls={controls}
      navigator={navigator}
      banner={screen.kind === 'solo' ? screen.banner : undefined}
      bar={screen.kind === 'solo' ? screen.bar : undefined}
    />
  );
}

export function TroubleNotice({
  trouble: { text, remedy, isFull, list, isOver },
  navigator,
  replayId = '',
}: {
  trouble: Trouble;
  navigator: Navigator;
  /** Of the match that was showing, if any. */
  replayId?: string;
}): JSX.Element {
  const again = (): void => void (remedy === 'reload' ? location.reload() : navigator.retry());
  const hasReplay = useIsStored(isOver ? replayId : '');
  return (
    <Notice text={text}>
      {remedy === 'retype' && <JoinForm navigator={navigator} />}
      {remedy === 'password' && <PasswordForm navigator={navigator} />}
      {isFull && (
        <button type="button" class="primary" onClick={() => navigator.go(`/r/${navigator.roomCode}?watch`)}>
          Watch
        </button>
      )}
      {remedy !== 'retype' && remedy !== 'password' && remedy !== 'none' && (
        <button type="button" class={isFull ? '' : 'primary'} onClick={again}>
          {REMEDY_LABELS[remedy]}
        </button>
      )}
      {hasReplay && (
        <button type="button" onClick={() => navigator.go(replayPath(replayId))}>
          Watch replay
        </button>
      )}
      {list && (
        <button type="button" class={remedy === 'none' ? 'primary' : ''} onClick={() => navigator.go(`/${list}`)}>
          {LIST_LABELS[list]}
        </button>
      )}
      <button type="button" onClick={() => navigator.go('/')}>
        Home
      </button>
    </Notice>
  );
}
