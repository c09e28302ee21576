// Help for a player who is stuck: a written hint, and then the solution played out.

import { type Signal, useSignal } from '@preact/signals';
import type { Chamber } from '@throughline/campaign';
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { classes } from '../../../kit/classes.ts';
import { Dialog } from '../../../kit/dialog.tsx';
import kit from '../../../kit/kit.module.css';
import { Demo } from '../../../session/local/demo.ts';
import styles from './help.module.css';

interface Props {
  readonly chamber: Chamber;
  close(): void;
}

export function Hint({ chamber, isRoom, watch, close }: Props & { isRoom: boolean; watch(): void }): JSX.Element {
  return (
    <Dialog frameClass={styles.atFoot} class={styles.hint} title="Hint" close={close}>
      <blockquote>{chamber.level.file.hints?.join(' ')}</blockquote>
      <button type="button" class={kit.primary} onClick={close}>
        Back to it
      </button>
      <button type="button" onClick={watch}>
        Watch the solution
      </button>
      <p class={classes(kit.footnote, styles.note)}>
        {isRoom ? 'Only you see it, and your robot waits.' : 'Your game waits while you watch.'}
      </p>
    </Dialog>
  );
}

interface SolutionProps extends Props {
  /** What the stage draws in place of the game. */
  readonly demo: Signal<Demo | null>;
  readonly children: ComponentChildren;
}

export function Solution({ chamber, demo, children, close }: SolutionProps): JSX.Element {
  const isPaused = useSignal(false);
  const begin = (): void => {
    demo.value = new Demo(chamber);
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
  }, [chamber]);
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
      {children}
    </Dialog>
  );
}
