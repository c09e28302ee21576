import './room-list.css';
import { useSignal } from '@preact/signals';
import { type ListedRoom, MAX_WATCHERS } from '@throughline/netcode';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Navigator } from '../navigator.ts';

/** Milliseconds between one answer and the next request, and for which an answer is awaited. */
const [REFRESH_MS, PATIENCE_MS] = [2000, 8000];

export function RoomList({ navigator }: { navigator: Navigator }): JSX.Element {
  const [rooms, hasFailed] = [useSignal<readonly ListedRoom[] | null>(null), useSignal(false)];
  useEffect(() => {
    let isShown = true;
    const refresh = async (): Promise<void> => {
      if (!isShown) return;
      const answer = await fetch('/api/rooms', { signal: AbortSignal.timeout(PATIENCE_MS) })
        .then((response): Promise<{ rooms?: ListedRoom[] }> => response.json())
        .catch(() => null);
      hasFailed.value = !answer?.rooms;
      rooms.value = answer?.rooms ?? rooms.value;
      setTimeout(refresh, REFRESH_MS);
    };
    void refresh();
    return () => {
      isShown = false;
    };
  }, []);
  return (
    <main class="room-list">
      <header class="row">
        <h1>Public rooms</h1>
        <button type="button" class="primary" onClick={() => navigator.enterRoom(null)}>
          Create room
        </button>
        <button type="button" onClick={() => navigator.go('/')}>
          Home
        </button>
      </header>
      <p role="status">
        {hasFailed.value && 'The server did not answer; the list may be out of date.'}
        {!hasFailed.value &&
          rooms.value?.length === 0 &&
          'No room is public just now. Create one, and tick “Public” in its invitation.'}
      </p>
      <ul aria-label="Rooms">
        {rooms.value?.map(({ code, name, players, freeSeats, watchers }) => (
          <li key={code} class="card row">
            <div>
              <h2>{name}</h2>
              <p>{players.join(', ')}</p>
            </div>
            <p>
              {players.length} playing{watchers > 0 && `, ${watchers} watching`}
            </p>
            <button type="button" disabled={freeSeats === 0} onClick={() => navigator.go(`/r/${code}`)}>
              {freeSeats === 0 ? 'Full' : 'Join'}
            </button>
            <button type="button" disabled={watchers >= MAX_WATCHERS} onClick={() => navigator.go(`/r/${code}?watch`)}>
              Watch
            </button>
          </li>
        ))}
      </ul>
    </main>
  );
}
