import type { LobbyPlayer } from '@throughline/netcode';
import type { JSX } from 'preact';
import { css, familyOf } from '../art/palette.ts';
import { KeyHint } from './key-hint.tsx';

interface Props {
  readonly players: readonly LobbyPlayer[];
  readonly ownSeat: number;
}

export function Players({ players, ownSeat }: Props): JSX.Element {
  return (
    <ul class="players" aria-label="Players">
      {players.map(({ seat, name, isConnected, graceSeconds, isSecond }) => (
        <li key={seat} data-is-connected={isConnected}>
          <i style={{ background: css(familyOf(seat).robot) }} />
          {name}
          {seat === ownSeat && <small> (you)</small>}
          {isSecond && <small> (second robot)</small>}
          {!isConnected && <small> reconnecting…{graceSeconds === 0 && ' the exit won’t wait'}</small>}
        </li>
      ))}
    </ul>
  );
}

export function RestartVote({ players, ownSeat, vote }: Props & { vote(): void }): JSX.Element | null {
  const asking = players.filter(({ wantsRestart }) => wantsRestart);
  if (asking[0] === undefined) return null;
  const haveAsked = asking.some(({ seat }) => seat === ownSeat);
  return (
    <p class="card vote" role="status">
      {haveAsked ? 'Waiting for everyone to agree to restart. ' : `${asking[0].name} wants to restart. `}
      <button type="button" onClick={vote}>
        {haveAsked ? 'Take it back' : 'Agree'} <KeyHint action="restart" />
      </button>
    </p>
  );
}
