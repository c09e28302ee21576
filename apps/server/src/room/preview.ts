import { withoutSolution } from '@throughline/sim';
import { entryOf } from './listing.ts';
import type { RoomParts } from './parts.ts';

/** What a room's link shows in a chat. */
export interface RoomPreview {
  readonly chamber: string;
  readonly levelName: string;
  /** Empty unless the room is public, and so lists them anyway. */
  readonly players: readonly string[];
  /** Empty unless it was asked for, since it may have to cross Redis. */
  readonly levelText: string;
}

/** Null if its link alone lets nobody in, since the preview must show no more than joining would. */
export function previewOf({ lobby, game }: RoomParts, withLevel: boolean): RoomPreview | null {
  if (lobby.hasPassword || lobby.isLocked) return null;
  const { file } = game.level;
  return {
    chamber: lobby.chamber,
    levelName: file.name,
    players: lobby.isPublic ? entryOf(lobby, game).players : [],
    levelText: withLevel ? JSON.stringify(withoutSolution(file)) : '',
  };
}
