import { type Lobby, seatInCharge } from '@throughline/netcode';
import { Crown } from 'lucide-preact';
import type { JSX } from 'preact';
import { css, familyOf } from '../../engine/render/art/palette.ts';
import { classes } from '../../kit/classes.ts';
import { Badge } from '../../kit/icon.tsx';
import styles from './players.module.css';

interface Props {
  readonly lobby: Lobby;
  /** Null for a spectator. */
  readonly ownSeat: number | null;
  readonly class?: string | undefined;
}

export function Players({ lobby, ownSeat, ...rest }: Props): JSX.Element {
  const players = Object.values(lobby.players).sort((a, b) => a.seat - b.seat);
  return (
    <ul class={classes(styles.players, rest.class)} aria-label="Players">
      {players.map(({ seat, name, isConnected, isAsleep, graceSeconds, isSecond }) => (
        <li key={seat} data-is-present={isConnected && !isAsleep}>
          <i style={{ background: css(familyOf(seat).robot) }} />
          <bdi>{name}</bdi>
          {seat === seatInCharge(lobby) && <Badge icon={Crown} label="Host" />}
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
