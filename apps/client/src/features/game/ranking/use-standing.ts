import { parseWorkshopLevelId } from '@throughline/netcode';
import { BOARD_API, type OutputOf } from '@throughline/netcode/community';
import { useMemo } from 'preact/hooks';
import { type Loaded, useApi } from '../../../session/community/use-api.ts';
import type { Game } from '../../../session/game.ts';
import type { OnlineSeat } from '../../../session/online/online-seat.ts';
import type { SeatConnection } from '../../../session/online/seat-connection.ts';
import type { Router } from '../../../session/router.ts';

export interface RankingProps {
  /** Solved, on a level that has boards. */
  readonly game: Game;
  readonly online: OnlineSeat | null;
  readonly router: Router;
  show(panel: 'ranking' | 'board'): void;
  /** For a part that is a panel. */
  close?(): void;
}

export interface GameStanding extends Loaded<OutputOf<typeof BOARD_API.standing>> {
  readonly players: number;
  /** Null unless the solve was the room's own. */
  readonly room: SeatConnection | null;
}

/** The board that a game's solve belongs to. */
export function useBoardOf({ game, online }: RankingProps): { id: string; version?: number; players: number } {
  const { playing } = game;
  const robots = useMemo(() => game.moment(performance.now())?.after.robots.length ?? 1, [game, playing]);
  // Someone may have joined the room since the solve.
  const players = (game === online && online.room.lobby.value.runPlayers) || robots;
  return { id: playing.id, ...parseWorkshopLevelId(playing.id), players };
}

/** Null if there is nothing to show. Play on one machine needs no server, so it says nothing of one that is not there. */
export function useStanding(props: RankingProps): GameStanding | null {
  const { game, online } = props;
  const [board, room, { score }] = [useBoardOf(props), game === online ? online.room : null, game];
  const lobby = room?.lobby.value;
  const isAsked = score !== null && (lobby ? lobby.runStatus !== '' : navigator.onLine);
  const loaded = useApi(BOARD_API.standing, isAsked ? { ...board, ...score, run: lobby?.runId || undefined } : null);
  const isUnreachable = loaded.error !== undefined && loaded.error.reason !== 'away';
  return !isAsked || (!room && isUnreachable) ? null : { ...loaded, players: board.players, room };
}
