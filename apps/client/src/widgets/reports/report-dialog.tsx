import { useSignal } from '@preact/signals';
import {
  MODERATION_LIMITS,
  PROFILE_API,
  REPORT_API,
  REPORT_REASONS,
  type ReportReason,
} from '@throughline/netcode/community';
import type { JSX } from 'preact';
import { Alert } from '../../kit/alert.tsx';
import { Dialog } from '../../kit/dialog.tsx';
import { Choice } from '../../kit/fields.tsx';
import kit from '../../kit/kit.module.css';
import { hrefOf } from '../../lib/base-path.ts';
import { callApi } from '../../session/community/api.ts';
import { useAction } from '../../session/community/use-action.ts';
import { useApi } from '../../session/community/use-api.ts';
import styles from './report-dialog.module.css';

export interface Reportable {
  readonly kind: 'level' | 'pack' | 'run' | 'room';
  readonly id: string;
  readonly title: string;
  /** Its maker's profile. A report of a bad name is then of that profile, whichever of its levels it came from. */
  readonly authorId?: string;
}

const REASONS: Readonly<Record<Reportable['kind'], readonly ReportReason[]>> = {
  level: ['offensive', 'name', 'copied', 'spam', 'other'],
  pack: ['offensive', 'name', 'spam', 'other'],
  run: ['cheating', 'name', 'other'],
  room: ['harassment', 'name', 'offensive', 'spam', 'other'],
};

export function ReportDialog({ kind, id, title, authorId, close }: Reportable & { close(): void }): JSX.Element {
  const [reason, note, outcome] = [useSignal<ReportReason | null>(null), useSignal(''), useSignal('')];
  const [{ run, error }, isAdmin] = [useAction(), useApi(PROFILE_API.read, {}).data?.profile?.isAdmin];
  const names: Record<string, string> = Object.fromEntries(REASONS[kind].map((one) => [one, REPORT_REASONS[one]]));
  if (kind === 'level' || kind === 'pack') names.name = 'Its maker’s name';
  const send = async (): Promise<void> => {
    if (reason.value === null) throw new Error('Choose what is wrong first.');
    const subject = reason.value === 'name' && authorId ? ({ kind: 'name', id: authorId } as const) : { kind, id };
    const { isNew } = await callApi(REPORT_API.send, { ...subject, reason: reason.value, note: note.value });
    outcome.value = isNew
      ? 'Thank you. The host has your report.'
      : 'You have reported this before, and the host has it.';
  };
  return (
    <Dialog kind="report" class={styles.dialog} title={`Report this ${kind}`} close={close}>
      <p class={styles.subject} dir="auto">
        {title}
      </p>
      <form
        onSubmit={(event) => {
          event.preventDefault();
          if (outcome.value) close();
          else void run(send);
        }}
      >
        {!outcome.value && (
          <>
            <Choice<string>
              label="What is wrong"
              names={names}
              value={reason.value}
              set={(chosen) => {
                reason.value = chosen as ReportReason;
              }}
            />
            <input
              aria-label="Details"
              placeholder={kind === 'room' ? 'Who, and what did they do?' : 'Details, if you like'}
              dir="auto"
              autocomplete="off"
              maxLength={MODERATION_LIMITS.noteLength}
              onInput={({ currentTarget }) => {
                note.value = currentTarget.value;
              }}
            />
          </>
        )}
        <p class={outcome.value ? styles.outcome : kit.footnote} role="status">
          {outcome.value ||
            `Only this server’s host sees it, with your name.${kind === 'room' ? ' Chat is never kept, so quote it.' : ''}`}
        </p>
        <Alert text={error} />
        <footer class={kit.row}>
          {isAdmin && (
            <a href={hrefOf(`/admin?view=find#${encodeURIComponent(id)}`)} target="_blank" rel="noopener">
              Moderate it
            </a>
          )}
          {!outcome.value && (
            <button type="button" onClick={close}>
              Cancel
            </button>
          )}
          <button
            key="send"
            type="submit"
            class={kit.primary}
            // The second click of a double click would close it unread.
            onClick={(event) => event.detail > 1 && event.preventDefault()}
          >
            {outcome.value ? 'Done' : 'Send report'}
          </button>
        </footer>
      </form>
    </Dialog>
  );
}
