import type { JSX } from 'preact';
import { classes } from '../../kit/classes.ts';
import kit from '../../kit/kit.module.css';
import { Notice } from '../../kit/notice.tsx';
import type { ConnectionError } from '../../session/connection-error.ts';
import { replayPath } from '../../session/recording/paths.ts';
import { useIsStored } from '../../session/recording/use-is-stored.ts';
import type { Router } from '../../session/router.ts';
import { JoinForm } from './join-form.tsx';
import { PasswordForm } from './password-form.tsx';

const REMEDY_LABELS = { retry: 'Try again', reclaim: 'Play here', reload: 'Reload' } as const;

const LIST_LABELS = { rooms: 'Find another room', replays: 'All replays' } as const;

export function ErrorNotice({
  connectionError: { text, remedy, isFull, list, isOver },
  router,
  replayId = '',
}: {
  connectionError: ConnectionError;
  router: Router;
  /** The replay of the match that was showing, if any. */
  replayId?: string;
}): JSX.Element {
  const again = (): void => void (remedy === 'reload' ? location.reload() : router.retry());
  const hasReplay = useIsStored(isOver ? replayId : '');
  return (
    <Notice text={text}>
      {remedy === 'retype' && <JoinForm router={router} />}
      {remedy === 'password' && <PasswordForm router={router} />}
      {isFull && (
        <button type="button" class={kit.primary} onClick={() => router.go(`/r/${router.roomCode}?watch`)}>
          Watch
        </button>
      )}
      {remedy !== 'retype' && remedy !== 'password' && remedy !== 'none' && (
        <button type="button" class={classes(!isFull && kit.primary)} onClick={again}>
          {REMEDY_LABELS[remedy]}
        </button>
      )}
      {hasReplay && (
        <button type="button" onClick={() => router.go(replayPath(replayId))}>
          Watch replay
        </button>
      )}
      {list && (
        <button type="button" class={classes(remedy === 'none' && kit.primary)} onClick={() => router.go(`/${list}`)}>
          {LIST_LABELS[list]}
        </button>
      )}
      <button type="button" onClick={() => router.go('/')}>
        Home
      </button>
    </Notice>
  );
}
