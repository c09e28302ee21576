import { useSignal } from '@preact/signals';
import { withoutSolution, writeLevel } from '@throughline/sim';
import copy from 'copy-to-clipboard';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { Dialog } from '../../../kit/dialog.tsx';
import kit from '../../../kit/kit.module.css';
import { baseUrl } from '../../../lib/base-path.ts';
import type { LevelDoc } from '../../../session/levels/level-doc.ts';
import { linkTo } from '../../../session/online/invitation.ts';
import { useReach } from '../../../session/online/use-reach.ts';
import { ReachNote } from '../../../widgets/join/reach-note.tsx';
import { LinkError, writeFragment } from '../model/link.ts';
import type { EditorState } from '../state/editor-state.ts';
import { download } from '../state/files.ts';
import styles from './dialogs.module.css';

function pathOf(doc: LevelDoc): string | LinkError {
  try {
    return `/play#${writeFragment(writeLevel(doc))}`;
  } catch (error) {
    if (error instanceof LinkError) return error;
    throw error;
  }
}

/** A level that would fit in a link but for its solution goes without it. */
function linkFor({ doc, problems }: EditorState): { path: string | LinkError; isWhole: boolean } {
  const path =
    problems.value.length > 0
      ? new LinkError('A link plays the level, so its problems must be mended first.')
      : pathOf(doc.value);
  const isWhole = typeof path === 'string' || problems.value.length > 0 || !doc.value.solution;
  return { path: isWhole ? path : pathOf(withoutSolution(doc.value)), isWhole };
}

export function ShareDialog({ editor, close }: { editor: EditorState; close(): void }): JSX.Element {
  const { path, isWhole } = useMemo(() => linkFor(editor), [editor.doc.value]);
  return (
    <Dialog class={styles.share} title="Share" close={close}>
      {typeof path === 'string' ? <LevelLink path={path} /> : <p class={kit.warning}>{path.message}</p>}
      {!isWhole && typeof path === 'string' && (
        <p class={kit.warning}>The link has no room for the solution. A file keeps it.</p>
      )}
      <p class={styles.explanation}>A file opens in any Throughline, and can be edited by hand.</p>
      <div class={kit.row}>
        <button type="button" onClick={() => download(editor.doc.value)}>
          Save a file
        </button>
        <button type="button" class={styles.last} onClick={close}>
          Close
        </button>
      </div>
    </Dialog>
  );
}

/** The level's link, with a note if only this machine or this network can open it. */
function LevelLink({ path }: { path: string }): JSX.Element | null {
  const [reach, button] = [useReach(), useSignal('Copy link')];
  if (reach === null) return null;
  const invitation = linkTo(path, baseUrl(), reach.lanUrls);
  const { link } = invitation;
  return (
    <>
      <p class={styles.explanation}>
        The whole level is in this link. Whoever can reach this server can play it, host it, or edit a copy.
      </p>
      <div class={kit.row}>
        <button
          type="button"
          class={kit.primary}
          onClick={async () => {
            button.value = (await copy(link)) ? 'Copied' : 'Select it to copy';
          }}
        >
          {button}
        </button>
        <input readOnly aria-label="Level link" value={link} onFocus={({ currentTarget }) => currentTarget.select()} />
      </div>
      <ReachNote {...invitation} isLoopbackOnly={reach.isLoopbackOnly} isFullSize />
    </>
  );
}
