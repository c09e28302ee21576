// A room as plain data, and back. Chat, votes, addresses and the replay's id are left out.

import { FIRST_CO_OP_CHAMBER } from '@throughline/campaign';
import type { Authority } from '@throughline/netcode';
import { type Level, RULES_VERSION, startState, withoutSolution } from '@throughline/sim';
import type { LevelCatalog } from '../levels/level-catalog.ts';
import { digestOf, type SavedRoom } from '../saved/format.ts';
import { EditingCatalog } from './editing/editing-catalog.ts';
import type { HostRole } from './host-role.ts';
import type { LobbyState } from './lobby-state.ts';
import type { RoomAccess } from './room-access.ts';
import type { Seats } from './seats/seats.ts';
import type { Spectators } from './spectators.ts';

interface SavedParts {
  readonly game: Authority;
  readonly lobby: LobbyState;
  readonly catalog: LevelCatalog;
  readonly seats: Seats;
  readonly spectators: Spectators;
  readonly access: RoomAccess;
  readonly hostRole: HostRole;
}

const levelDigests = new WeakMap<Level, string>();

function digestOfLevel(level: Level): string {
  const digest = levelDigests.get(level) ?? digestOf(JSON.stringify(withoutSolution(level.file)));
  levelDigests.set(level, digest);
  return digest;
}

/** The room as it is at the call. Only a new password takes time. */
export async function snapshotOf(parts: SavedParts): Promise<SavedRoom> {
  const { game, lobby, catalog, seats, spectators, access } = parts;
  const { level, state } = game;
  return {
    chamber: lobby.chamber,
    hasUpload: catalog.uploaded !== undefined,
    workshopLevel: catalog.workshop.playingText,
    ...(catalog instanceof EditingCatalog && { documentId: catalog.documentId }),
    tick: state.tick,
    game: { rules: RULES_VERSION, level: digestOfLevel(level), state },
    seats: seats.save(),
    host: lobby.host,
    watchers: spectators.reconnectTokens,
    access: await access.save(),
  };
}

/**
 * Makes a new room into the saved one. Returns whether the game goes on where it was: if the rules or the level have
 * changed, the chamber restarts.
 */
export function restore(parts: SavedParts, saved: SavedRoom): boolean {
  const { game, lobby, catalog, seats, spectators, access, hostRole } = parts;
  if (saved.workshopLevel !== undefined) catalog.workshop.restore(saved.chamber, saved.workshopLevel);
  const { id, level } = catalog.findFirst(saved.chamber) ?? FIRST_CO_OP_CHAMBER;
  const isSameGame = saved.game.rules === RULES_VERSION && saved.game.level === digestOfLevel(level);
  const numbers = saved.seats.map(({ number }) => number);
  lobby.chamber = id;
  game.level = level;
  game.state = isSameGame ? saved.game.state : startState(level, numbers, saved.tick);
  for (const { seat } of game.state.robots) if (!numbers.includes(seat)) game.command({ type: 'leave', seat });
  seats.restore(saved.seats);
  spectators.expect(saved.watchers);
  access.restore(saved.access);
  hostRole.restore(saved.host);
  return isSameGame;
}
