import type { ListedRoom } from '@throughline/netcode';
import { fetchFromServer, whyNoAnswer } from '../server-api.ts';

/** Milliseconds after which a request for the list is given up. */
const TIMEOUT_MS = 8000;

const noAnswer = (): string => whyNoAnswer().replace(/;.*/, '; the list may be out of date.');

/** The public rooms, or a sentence that says why there is no list. */
export async function fetchPublicRooms(): Promise<
  { rooms: ListedRoom[]; error: null } | { rooms: null; error: string }
> {
  const answer = await fetchFromServer('/api/rooms', { signal: AbortSignal.timeout(TIMEOUT_MS) })
    .then((response): Promise<{ rooms?: ListedRoom[]; error?: string }> => response.json())
    .catch(() => null);
  return answer?.rooms ? { rooms: answer.rooms, error: null } : { rooms: null, error: answer?.error ?? noAnswer() };
}
