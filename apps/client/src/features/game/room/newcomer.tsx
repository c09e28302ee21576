import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { classes } from '../../../kit/classes.ts';
import kit from '../../../kit/kit.module.css';
import type { Waiting } from '../../../session/online/waiting.ts';

/** Milliseconds for which the news is in view. */
const SHOWN_MS = 6000;

/** Says why the player's own game has given way to the room's. In a hidden tab, it waits for them to come back. */
export function Newcomer({ waiting: { newcomer } }: { waiting: Waiting }): JSX.Element | null {
  useLayoutEffect(() => {
    let timer: number | undefined;
    const dismiss = (): void => {
      newcomer.value = null;
    };
    const restartTimer = (): void => {
      clearTimeout(timer);
      if (!document.hidden) timer = window.setTimeout(dismiss, SHOWN_MS);
    };
    restartTimer();
    document.addEventListener('visibilitychange', restartTimer);
    return () => {
      clearTimeout(timer);
      document.removeEventListener('visibilitychange', restartTimer);
    };
  }, [newcomer.value]);
  return (
    newcomer.value && (
      <p class={classes(kit.card, kit.prompt)} role="status">
        <b>
          <bdi>{newcomer.value.name}</bdi> has joined.
        </b>{' '}
        You start the chamber together.
      </p>
    )
  );
}
