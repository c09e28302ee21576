import { type Lobby, seatInCharge } from '@throughline/netcode';
import type { JSX } from 'preact';
import { css, familyOf } from '../../engine/render/art/palette.ts';
import { classes } from '../../kit/classes.ts';
import { Mark } from '../../kit/marks.tsx';

interface Props {
  readonly lobby: Lobby;
  /** Null for a watcher. */
  readonly ownSeat: number | null;
  readonly class?: string | undefined;
}

export function Players({ lobby, ownSeat, ...rest }: Props): JSX.Element {
  const players = Object.values(lobby.players).sort((a, b) => a.seat - b.seat);
  return (
    <ul class={classes('players', rest.class)} aria-label="Players">
      {players.map(({ seat, name, isConnected, isAsleep, graceSeconds, isSecond }) => (
        <li key={seat} data-is-present={isConnected && !isAsleep}>
          <i style={{ background: css(familyOf(seat).robot) }} />
          <bdi>{name}</bdi>
          {seat === seatInCharge(lobby) && <Mark shape="crown" label="Host" />}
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
