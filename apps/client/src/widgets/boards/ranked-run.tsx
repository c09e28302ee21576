import { Timer } from 'lucide-preact';
import type { JSX } from 'preact';
import { classes } from '../../kit/classes.ts';
import { Icon } from '../../kit/icon.tsx';
import kit from '../../kit/kit.module.css';
import { useAction } from '../../session/community/use-action.ts';
import type { Router } from '../../session/router.ts';
import styles from './ranked-run.module.css';

interface Props {
  /** The level's id in a room. */
  readonly level: string;
  /** Whether it is for one robot. Otherwise the room invites a team. */
  readonly isSolo: boolean;
  readonly router: Router;
  readonly class?: string | undefined;
}

/** Opens a room on a level, since only runs that the server hosts are ranked. */
export function RankedRunButton({ level, isSolo, router, ...rest }: Props): JSX.Element {
  const { run, isBusy, error } = useAction();
  const start = async (): Promise<void> => {
    const failure = await router.host({ chamber: level, isLocked: isSolo });
    if (failure) throw new Error(failure.text);
  };
  return (
    <>
      <button type="button" class={classes(styles.start, rest.class)} aria-busy={isBusy} onClick={() => run(start)}>
        <Icon icon={Timer} /> {isSolo ? 'Ranked run' : 'Ranked team run'}
      </button>
      {error && (
        <p class={kit.warning} role="alert">
          {error}
        </p>
      )}
    </>
  );
}
