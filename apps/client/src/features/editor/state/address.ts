// Which level the editor's address names, so that a reload comes back to it.

import { CHAMBERS, SANDBOXES } from '@throughline/campaign';
import { newDoc } from '../../../session/levels/level-doc.ts';
import type { EditorState } from './editor-state.ts';

/** What `from` is for a level that starts as the empty room. Otherwise it is the id of a chamber or sandbox. */
export const BLANK = 'new';

/** An unedited level is not stored, so its address names the level that it was copied from. */
export function addressOf({ id, saving, origin }: EditorState, isTest = false): string {
  const from = origin.value ?? (isTest && BLANK);
  const level = saving.value === 'untouched' ? from && `from=${from}` : `level=${id.value}`;
  const query = [level, isTest && 'test'].filter(Boolean).join('&');
  return query ? `/editor?${query}` : '/editor';
}

/** Starts a copy of a built-in level, or a blank one. Returns false if `origin` names neither. */
export function startFrom(editor: EditorState, origin: string): boolean {
  const doc = origin === BLANK ? newDoc() : [...CHAMBERS, ...SANDBOXES].find(({ id }) => id === origin)?.level.file;
  if (doc) editor.start(doc, origin);
  return doc !== undefined;
}

/**
 * Opens the level that a query names. With none, it carries on with the level that is open, or else with the one that was
 * saved last. If what is named is not there, it starts a new level, says so, and returns false.
 */
export function openFromQuery(editor: EditorState, query: URLSearchParams, hasOpened: boolean): boolean {
  const [id, from] = [query.get('level'), query.get('from')];
  if (id === null && from === null) {
    const latest = hasOpened ? undefined : editor.levelStore.list().find(({ doc }) => doc);
    if (latest) editor.resume(latest.id);
    return true;
  }
  const isOpen = hasOpened && editor.saving.value === 'untouched' && from === (editor.origin.value ?? BLANK);
  if (id === null ? isOpen || startFrom(editor, from as string) : id === editor.id.value || editor.resume(id))
    return true;
  startFrom(editor, BLANK);
  editor.message.value =
    'This browser has no such level that it can read, so here is a new one. To pass a level on, use Share.';
  return false;
}
