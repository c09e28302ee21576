import type { LobbyPlayer } from '@throughline/netcode';
import type { JSX } from 'preact';
import { css, familyOf } from '../art/palette.ts';

interface Props {
  readonly players: readonly LobbyPlayer[];
  /** Null for a watcher. */
  readonly ownSeat: number | null;
}

export function Players({ players, ownSeat }: Props): JSX.Element {
  return (
    <ul class="players" aria-label="Players">
      {players.map(({ seat, name, isConnected, isAsleep, graceSeconds, isSecond }) => (
        <li key={seat} data-is-present={isConnected && !isAsleep}>
          <i style={{ background: css(familyOf(seat).robot) }} />
          {name}
          {seat === ownSeat && <small> (you)</small>}
          {isSecond && <small> (second robot)</small>}
          {!isConnected && <small> reconnecting…</small>}
          {isAsleep && seat !== ownSeat && <small> away…</small>}
          {graceSeconds === 0 && <small> not waited for</small>}
        </li>
      ))}
    </ul>
  );
}
