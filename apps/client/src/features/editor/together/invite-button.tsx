import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { NO_ANSWER } from '../../../session/connection-error.ts';
import type { Router } from '../../../session/router.ts';
import type { EditorState } from '../state/editor-state.ts';

/** All else that editing together needs, Yjs included, is loaded only when this is pressed. */
export function InviteButton({ editor, router }: { editor: EditorState; router: Router }): JSX.Element {
  const isBusy = useSignal(false);
  const shown = useMemo(() => new AbortController(), []);
  useLayoutEffect(() => () => shown.abort(), []);
  const press = async (): Promise<void> => {
    if (isBusy.value) return;
    isBusy.value = true;
    const loaded = await import('./invite.ts').catch(() => null);
    const error = loaded ? await loaded.invite(editor, router, shown.signal) : NO_ANSWER;
    if (error) editor.message.value = error.text;
    isBusy.value = false;
  };
  return (
    <button type="button" title="Build this level together with friends" disabled={isBusy.value} onClick={press}>
      Invite
    </button>
  );
}
