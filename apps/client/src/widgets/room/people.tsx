import { NOBODY } from '@throughline/netcode';
import { Volume2, VolumeX } from 'lucide-preact';
import type { JSX } from 'preact';
import { css, familyOf } from '../../engine/render/art/palette.ts';
import { ConfirmButton } from '../../kit/confirm-button.tsx';
import { Icon } from '../../kit/icon.tsx';
import type { OnlineSeat } from '../../session/online/online-seat.ts';
import { isMuted, speakerOf } from '../../session/talk/mutes.ts';
import styles from './room-dialog.module.css';

/** Everyone in the room, with what its host can do about each. */
export function People({ game }: { game: OnlineSeat }): JSX.Element {
  const [{ host, standIn, watcherNames }, ownSeat] = [game.room.lobby.value, game.room.seat];
  // With no connection the list is out of date, and a request would go nowhere.
  const isInCharge = game.room.isInCharge && game.status === 'open';
  const players = game.room.players.value.filter(({ isSecond }) => !isSecond);
  const rows = players.map(({ seat, name, isConnected, joinedTick }) => {
    const speaker = speakerOf(game.room.code, { seat, joinedTick });
    const isGuest = seat !== host && seat !== standIn;
    const notes = [
      seat === ownSeat && 'you',
      seat === host && 'host',
      seat === standIn && 'acting host',
      !isConnected && 'reconnecting',
    ];
    return (
      <li key={seat}>
        <i style={{ background: css(familyOf(seat).robot) }}>{seat + 1}</i>
        <bdi>{name}</bdi>
        <small>{notes.filter(Boolean).join(', ')}</small>
        {seat !== ownSeat && (
          <button
            type="button"
            class={styles.mute}
            aria-label={`Mute: ${name}`}
            aria-pressed={isMuted(speaker)}
            title="Mute their chat and pings, for you alone"
            onClick={({ detail }) => detail < 2 && game.talk.mute(speaker, !isMuted(speaker))}
          >
            <Icon icon={isMuted(speaker) ? VolumeX : Volume2} />
          </button>
        )}
        {isInCharge && isGuest && isConnected && standIn === NOBODY && (
          <button
            type="button"
            aria-label={`Make host: ${name}`}
            onClick={() => game.room.send({ type: 'handOver', seat })}
          >
            Make host
          </button>
        )}
        {isInCharge && isGuest && <Kick name={name} kick={() => game.room.send({ type: 'kick', seat })} />}
      </li>
    );
  });
  const spectators = Object.entries(watcherNames).map(([id, chosen], index) => {
    const name = chosen || `Watcher ${index + 1}`;
    return (
      <li key={id}>
        <i />
        <bdi>{name}</bdi>
        <small>watching</small>
        {isInCharge && <Kick name={name} kick={() => game.room.send({ type: 'kickSpectator', id })} />}
      </li>
    );
  });
  return (
    <ul class={styles.people} aria-label="In this room">
      {rows}
      {spectators}
    </ul>
  );
}

function Kick({ name, kick }: { name: string; kick(): void }): JSX.Element {
  return <ConfirmButton label="Kick" confirmLabel="Kick for good" subject={name} onConfirm={kick} />;
}
