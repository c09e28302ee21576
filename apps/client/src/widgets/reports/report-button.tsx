import { useSignal } from '@preact/signals';
import { Flag } from 'lucide-preact';
import type { JSX } from 'preact';
import { classes } from '../../kit/classes.ts';
import { Icon } from '../../kit/icon.tsx';
import { OnDemand } from '../../kit/on-demand.tsx';
import { hasCommunity } from '../../session/community/is-on.ts';
import styles from './report-button.module.css';
import type { Reportable } from './report-dialog.tsx';

const dialog = new OnDemand(() => import('./report-dialog.tsx'));

interface Props extends Reportable {
  /** Beside the flag. With none, the flag stands alone. */
  readonly label?: string;
  readonly class?: string | undefined;
}

/** Tells the server's host about a level, a pack, a run or a room. */
export function ReportButton({ label, class: extra, ...subject }: Props): JSX.Element | null {
  const isOpen = useSignal(false);
  const open = (isOn: boolean) => (): void => {
    isOpen.value = isOn;
  };
  if (!hasCommunity()) return null;
  return (
    <>
      <button
        type="button"
        class={classes(styles.report, extra)}
        aria-label={label ?? `Report this ${subject.kind}`}
        title={`Report this ${subject.kind} to the server’s host`}
        onClick={open(true)}
      >
        <Icon icon={Flag} />
        {label}
      </button>
      {isOpen.value &&
        dialog.show(open(false), ({ ReportDialog }) => <ReportDialog {...subject} close={open(false)} />)}
    </>
  );
}
