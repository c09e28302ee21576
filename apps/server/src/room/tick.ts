import type { Playable } from '@throughline/campaign';
import { countTick } from '../infra/metrics.ts';
import type { RoomParts } from './parts.ts';

/** Whether every seat is free and the last robot has gone. Spectators don't count. */
export const isEmpty = ({ seats, game }: RoomParts): boolean => seats.isEmpty && game.state.robots.length === 0;

/** One tick of a room, `ms` after the last. The game is paused while the room is empty. */
export function tickRoom(parts: RoomParts, ms: number, lateMs: number): void {
  const { game, lobby, catalog, seats, spectators, hostRole, votes, recording } = parts;
  spectators.update(ms);
  if (isEmpty(parts)) {
    game.idle();
    return;
  }
  const startedAt = performance.now();
  seats.update(ms);
  hostRole.update();
  const chosen = votes.takeChoice();
  if (chosen?.id === lobby.chamber) game.command({ type: 'restart' });
  else if (chosen) changeLevel(parts, chosen);
  const before = game.state;
  game.tick(catalog.stepperFor(lobby.chamber));
  recording.afterTick(before);
  countTick(performance.now() - startedAt, lateMs);
}

export function changeLevel({ game, lobby }: RoomParts, { id, level }: Playable): void {
  game.load(level);
  lobby.chamber = id;
}
