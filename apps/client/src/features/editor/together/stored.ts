// What a browser keeps of each level that it has edited together, beside the level's own copy. docs/storage.md has the format.

import * as z from 'zod';
import { keysStartingWith, removeText, StoredItem } from '../../../lib/storage.ts';

const PREFIX = 'throughline.together.';

/** Levels whose history is kept. Storage is small, and an older one still has its copy. */
const MAX_KEPT = 10;

const schema = z.object({
  documentId: z.string(),
  /** The copy among the person's own levels, and when this last saved it. */
  levelId: z.string(),
  savedAt: z.number(),
  /** Whether the room kept anyone out when it was last seen. */
  wasGuarded: z.boolean(),
  /** The Yjs document, in base64. */
  update: z.string(),
});

export type StoredSharing = z.output<typeof schema>;

const itemOf = (code: string): StoredItem<Partial<StoredSharing>> =>
  new StoredItem(PREFIX + code, { version: 1, parse: (fields) => schema.safeParse(fields).data ?? {} });

export const readSharing = (code: string): StoredSharing | undefined => schema.safeParse(itemOf(code).read()).data;

export const writeSharing = (code: string, sharing: StoredSharing): boolean => itemOf(code).write(sharing);

export function forgetSharing(code: string): void {
  // One that this version can't read is left for the version that can.
  if (itemOf(code).unreadTexts().length === 0) removeText(PREFIX + code);
}

/** The latest first. */
export function listSharings(): (StoredSharing & { readonly code: string })[] {
  const codes = keysStartingWith(PREFIX).map((key) => key.slice(PREFIX.length));
  const read = (code: string): (StoredSharing & { code: string })[] => {
    const sharing = code.includes('.') ? undefined : readSharing(code);
    return sharing ? [{ ...sharing, code }] : [];
  };
  return codes.flatMap(read).sort((a, b) => b.savedAt - a.savedAt);
}

export function forgetSharingOf(levelId: string): void {
  for (const sharing of listSharings()) if (sharing.levelId === levelId) forgetSharing(sharing.code);
}

export function forgetOldSharings(): void {
  for (const { code } of listSharings().slice(MAX_KEPT)) forgetSharing(code);
}
