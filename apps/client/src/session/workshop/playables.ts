import type { Playable } from '@throughline/campaign';
import { type LevelVersion, workshopLevelId } from '@throughline/netcode';
import { WORKSHOP_API } from '@throughline/netcode/community';
import { FileError, loadLevel } from '@throughline/sim';
import { useEffect, useState } from 'preact/hooks';
import { callApi } from '../community/api.ts';

/** Each keeps its thumbnail, of 0.6 MB, alive. This is a few pages of cards. */
const MAX_CACHED = 100;

/** Milliseconds before a level that did not come is asked for again. */
const RETRY_MS = 5000;

/** By `workshopLevelId`. A version never changes. */
const cached = new Map<string, Promise<Playable>>();

/** Fetches a version of a level, by default the newest. The message of what it throws is for the player. */
export async function fetchPlayable(id: string, wanted?: number): Promise<Playable> {
  const { version, players, level } = await callApi(WORKSHOP_API.file, { id, version: wanted });
  try {
    return { id: workshopLevelId(id, version), level: loadLevel(level), players };
  } catch (error) {
    throw error instanceof FileError
      ? new Error('This level needs a newer version of the game. Reload the page.')
      : error;
  }
}

function playableOf({ id, version }: LevelVersion): Promise<Playable> {
  const key = workshopLevelId(id, version);
  const playable = cached.get(key) ?? fetchPlayable(id, version);
  cached.set(key, playable);
  playable.catch(() => cached.delete(key));
  for (const oldest of [...cached.keys()].slice(0, -MAX_CACHED)) cached.delete(oldest);
  return playable;
}

/** Undefined until it has come, and for null. */
export function usePlayable(level: LevelVersion | null): Playable | undefined {
  const key = level && workshopLevelId(level.id, level.version);
  const [[playable, setPlayable], [attempt, setAttempt]] = [useState<Playable>(), useState(0)];
  useEffect(() => {
    let retry: ReturnType<typeof setTimeout> | undefined;
    let isWanted = true;
    if (level) {
      playableOf(level).then(
        (loaded) => isWanted && setPlayable(loaded),
        () => {
          if (isWanted) retry = setTimeout(() => setAttempt(attempt + 1), RETRY_MS * 2 ** attempt);
        },
      );
    }
    return () => {
      isWanted = false;
      clearTimeout(retry);
    };
  }, [key, attempt]);
  return playable?.id === key ? playable : undefined;
}
