import { withoutSolution } from '@throughline/sim';
import { entryOf } from './listing.ts';
import type { RoomParts } from './parts.ts';

/** What a room's link shows in a chat. */
export interface RoomPreview {
  readonly isEditing: boolean;
  /** It changes when the level does. */
  readonly levelKey: string;
  readonly levelName: string;
  /** Empty unless the room is public, and so lists them anyway. */
  readonly players: readonly string[];
  /** Empty unless it was asked for, since it may have to cross Redis. */
  readonly levelText: string;
}

/** Null if its link alone lets nobody in, since the preview must show no more than joining would. */
export async function previewOf({ lobby, game, editing }: RoomParts, withLevel: boolean): Promise<RoomPreview | null> {
  const isShut = (): boolean => lobby.hasPassword || lobby.isLocked;
  if (isShut()) return null;
  const file = editing ? await editing.readDraft() : game.level.file;
  // It may have been shut while the level was being read.
  if (file === null || isShut()) return null;
  return {
    isEditing: editing !== null,
    levelKey: editing ? String(editing.updates) : `${lobby.chamber} ${file.name}`,
    levelName: file.name,
    players: lobby.isPublic ? entryOf(lobby, game).players : [],
    levelText: withLevel ? JSON.stringify(withoutSolution(file)) : '',
  };
}
