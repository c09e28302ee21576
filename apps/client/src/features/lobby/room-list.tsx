import { useSignal } from '@preact/signals';
import { isChamber, labelOf, playableInRoom } from '@throughline/campaign';
import { type ListedRoom, MAX_SPECTATORS, parseWorkshopLevelId } from '@throughline/netcode';
import { ArrowLeft, KeyRound, Lock } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { classes } from '../../kit/classes.ts';
import { Badge, Icon } from '../../kit/icon.tsx';
import kit from '../../kit/kit.module.css';
import { useTitle } from '../../kit/use-title.ts';
import { QUICK_MATCH } from '../../session/online/credentials.ts';
import { fetchPublicRooms } from '../../session/online/public-rooms.ts';
import type { Router, Screen } from '../../session/router.ts';
import { Thumbnail } from '../../widgets/chambers/thumbnail.tsx';
import { LevelPicture } from '../../widgets/workshop/level-picture.tsx';
import styles from './room-list.module.css';

/** Milliseconds between one answer and the next request. */
const REFRESH_MS = 2000;

function RoomList({ router }: { router: Router }): JSX.Element {
  const [rooms, failure] = [useSignal<readonly ListedRoom[] | null>(null), useSignal<string | null>(null)];
  useTitle('Public rooms');
  useEffect(() => {
    let isShown = true;
    const refresh = async (): Promise<void> => {
      if (!isShown) return;
      const answer = await fetchPublicRooms();
      failure.value = answer.error;
      if (answer.rooms) rooms.value = inOrderOf(rooms.value ?? [], answer.rooms);
      setTimeout(refresh, REFRESH_MS);
    };
    void refresh();
    return () => {
      isShown = false;
    };
  }, []);
  return (
    <main class={styles.roomList}>
      <header class={kit.row}>
        <button type="button" aria-label="Home" onClick={() => router.go('/')}>
          <Icon icon={ArrowLeft} />
        </button>
        <h1>Public rooms</h1>
        <div class={classes(kit.row, styles.actions)}>
          <button type="button" class={kit.primary} onClick={() => router.enterRoom(QUICK_MATCH)}>
            Quick match
          </button>
          <button type="button" onClick={() => router.enterRoom(null)}>
            Create room
          </button>
        </div>
      </header>
      <p role="status">
        {failure.value}
        {failure.value === null &&
          rooms.value?.length === 0 &&
          'No room is public just now. Quick match opens one, and the next player to press it joins you.'}
      </p>
      <ul aria-label="Rooms">
        {rooms.value?.map((room) => (
          <Row key={room.code} room={room} router={router} />
        ))}
      </ul>
    </main>
  );
}

/** Rooms keep their order and new ones go last, so that a refresh seldom moves the one under the pointer. */
function inOrderOf(shown: readonly ListedRoom[], rooms: readonly ListedRoom[]): ListedRoom[] {
  const places = new Map(shown.map(({ code }, place) => [code, place]));
  const placeOf = ({ code }: ListedRoom): number => places.get(code) ?? shown.length;
  return [...rooms].sort((a, b) => placeOf(a) - placeOf(b));
}

function Row({ room, router }: { room: ListedRoom; router: Router }): JSX.Element {
  const { code, name, players, freeSeats, watchers, hasPassword, isLocked } = room;
  const [playable, published] = [playableInRoom(room.chamber), parseWorkshopLevelId(room.chamber)];
  return (
    <li class={classes(kit.card, kit.row)}>
      <div class={styles.picture}>
        {playable && <Thumbnail key={playable.id} chamber={playable} />}
        {published && <LevelPicture level={published} />}
      </div>
      <div class={styles.about}>
        <h2>
          <span>
            {playable ? (isChamber(playable) ? labelOf(playable) : 'Sandbox') : published ? 'Workshop' : 'Custom'}
          </span>{' '}
          <bdi>{name}</bdi>
          {hasPassword && <Badge icon={KeyRound} label="Has a password" />}
          {isLocked && <Badge icon={Lock} label="Locked" />}
        </h2>
        <p>{players.map((player, index) => [index > 0 && ', ', <bdi key={player}>{player}</bdi>])}</p>
        <small>
          {players.length} of {players.length + freeSeats} seats taken{watchers > 0 && ` · ${watchers} watching`}
          {hasPassword && ' · needs a password'}
        </small>
      </div>
      <button type="button" disabled={isLocked || freeSeats === 0} onClick={() => router.go(`/r/${code}`)}>
        {isLocked ? 'Locked' : freeSeats === 0 ? 'Full' : 'Join'}
      </button>
      <button
        type="button"
        disabled={isLocked || watchers >= MAX_SPECTATORS}
        onClick={() => router.go(`/r/${code}?watch`)}
      >
        Watch
      </button>
    </li>
  );
}

export const roomListScreen = (router: Router): Screen => ({
  kind: 'page',
  view: <RoomList router={router} />,
});
