// Help for a player who is stuck: written hints, one at a time, and then the solution played out.

import { type Signal, useSignal } from '@preact/signals';
import type { Playable } from '@throughline/campaign';
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { classes } from '../../../kit/classes.ts';
import { Dialog } from '../../../kit/dialog.tsx';
import kit from '../../../kit/kit.module.css';
import { Demo, hasSolution } from '../../../session/local/demo.ts';
import styles from './help.module.css';

interface Props {
  readonly playing: Playable;
  close(): void;
}

export const hasHelp = (playing: Playable): boolean =>
  Boolean(playing.level.file.hints?.length) || hasSolution(playing);

/** The index of the hint that the player last read in each level, so that the dialog opens there. */
const lastRead = new WeakMap<Playable, number>();

export function Hint({ playing, isRoom, watch, close }: Props & { isRoom: boolean; watch(): void }): JSX.Element {
  const { hints = [] } = playing.level.file;
  const step = useSignal(lastRead.get(playing) ?? 0);
  const isLast = step.value >= hints.length - 1;
  const go = (to: number): void => {
    step.value = to;
    lastRead.set(playing, to);
  };
  const goOn = ({ detail }: MouseEvent): void => {
    // The second half of a double click would give away more than was asked for.
    if (detail > 1) return;
    if (!isLast) go(step.value + 1);
    else if (hasSolution(playing)) watch();
    else go(0);
  };
  return (
    <Dialog kind="hint" frameClass={styles.atFoot} class={styles.hint} title="Hint" close={close}>
      <blockquote aria-live="polite">
        {hints.length > 1 && <small>{`${step.value + 1} of ${hints.length}`}</small>}
        <bdi>{hints[step.value] ?? 'This level has no hints, but it has a recorded solution.'}</bdi>
      </blockquote>
      <button type="button" class={kit.primary} onClick={close}>
        Back to it
      </button>
      {(hints.length > 1 || hasSolution(playing)) && (
        <button type="button" class={styles.more} onClick={goOn}>
          {!isLast ? 'Next hint' : hasSolution(playing) ? 'Watch the solution' : 'First hint'}
        </button>
      )}
      <p class={classes(kit.footnote, styles.note)}>
        {step.value > 0 && (
          <button type="button" onClick={() => go(step.value - 1)}>
            Previous hint
          </button>
        )}
        {isRoom ? 'Only you see it, and your robot waits.' : 'Your game waits.'}
      </p>
    </Dialog>
  );
}

interface SolutionProps extends Props {
  /** What the stage draws in place of the game. */
  readonly demo: Signal<Demo | null>;
  readonly children: ComponentChildren;
}

export function Solution({ playing, demo, children, close }: SolutionProps): JSX.Element {
  const isPaused = useSignal(false);
  const begin = (): void => {
    demo.value = new Demo(playing);
    isPaused.value = false;
  };
  const togglePause = (): void => {
    isPaused.value = !isPaused.value;
    if (demo.value) demo.value.isPaused = isPaused.value;
  };
  useLayoutEffect(() => {
    begin();
    return () => {
      demo.value = null;
    };
  }, [playing]);
  return (
    <Dialog
      kind="solution"
      frameClass={classes(styles.atFoot, styles.framed)}
      class={styles.solution}
      title="Watching the solution"
      close={close}
    >
      <button type="button" class={kit.primary} onClick={close}>
        Back to the game
      </button>
      <button type="button" class={styles.pause} onClick={togglePause}>
        {isPaused.value ? 'Play' : 'Pause'}
      </button>
      <button type="button" onClick={begin}>
        From the start
      </button>
      {demo.value?.failure.value && (
        <p class={classes(kit.warning, styles.failure)} role="alert">
          {demo.value.failure}
        </p>
      )}
      {children}
    </Dialog>
  );
}
