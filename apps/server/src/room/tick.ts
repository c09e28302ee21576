import type { Playable } from '@throughline/campaign';
import { TooMuchWork } from '@throughline/sim';
import { countTick, startTick } from '../infra/metrics.ts';
import type { RoomParts } from './parts.ts';

/** Whether every seat is free and the last robot has gone. Spectators don't count. */
export const isEmpty = ({ seats, game }: RoomParts): boolean => seats.isEmpty && game.state.robots.length === 0;

/** Whether the game stands still. A restored one waits for the first of its players. */
export const isPaused = (parts: RoomParts): boolean => parts.seats.isWaiting || isEmpty(parts);

/** Whether a turn would do nothing until someone joins: nobody is here or on their way. */
export const isIdle = (parts: RoomParts): boolean =>
  isPaused(parts) && parts.lobby.watchers === 0 && parts.quickMatchSeats.expectedPlayers === 0;

/** The least milliseconds between a room's updates, which makes it every third turn. Nobody notices a vote that waits so long. */
export const UPDATE_MS = 90;

/** All that a room does apart from the game's ticks, `ms` after it last did. */
export function updateRoom(parts: RoomParts, ms: number): void {
  const { game, lobby, seats, spectators, hostRole, votes } = parts;
  spectators.update(ms);
  if (isPaused(parts)) return;
  seats.update(ms);
  hostRole.update();
  const chosen = votes.takeChoice();
  if (chosen === undefined) return;
  if (chosen.id === lobby.chamber) game.command({ type: 'restart' });
  else changeLevel(parts, chosen);
}

/** One tick of the game, unless it is paused. */
export function tickRoom(parts: RoomParts, lateMs: number): void {
  const { game, lobby, catalog, recording, editing } = parts;
  if (isPaused(parts)) {
    game.idle();
    return;
  }
  const startedAt = startTick();
  let before = game.state;
  try {
    game.tick(catalog.stepperFor(lobby.chamber));
  } catch (error) {
    // A room that only plays has nothing else to do, and closes.
    if (editing === null || !(error instanceof TooMuchWork)) throw error;
    editing.endHeavyTest();
    before = game.state;
    game.playLastInputs();
  }
  recording.afterTick(before);
  parts.runOffer.afterTick();
  countTick(startedAt, lateMs);
}

export function changeLevel({ game, lobby, catalog }: RoomParts, { id, level }: Playable): void {
  catalog.workshop.notePlaying({ id, level });
  game.load(level);
  lobby.chamber = id;
}
