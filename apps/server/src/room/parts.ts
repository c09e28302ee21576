import { CloseCode, matchMaker, type Room } from '@colyseus/core';
import type { Authority } from '@throughline/netcode';
import type { Logger } from 'pino';
import type { RunPoster } from '../community/boards/poster.ts';
import type { Capacity, RoomLoad } from '../infra/load/capacity.ts';
import type { Scheduler } from '../infra/load/scheduler.ts';
import type { ServerSettings } from '../infra/settings.ts';
import type { LevelCatalog } from '../levels/level-catalog.ts';
import type { WorkshopSource } from '../levels/workshop-levels.ts';
import { Recording } from '../replays/recording.ts';
import type { ReplayStore } from '../replays/replay-store.ts';
import type { ReplaySource } from '../replays/tags.ts';
import type { ClosedRooms } from '../saved/closed-rooms.ts';
import type { RoomSave, Saveable, TakenRoom } from '../saved/room-save.ts';
import type { Saver } from '../saved/saver.ts';
import { Editing } from './editing/editing.ts';
import { EditingCatalog } from './editing/editing-catalog.ts';
import { HostRole } from './host-role.ts';
import { Kicks } from './kicks.ts';
import type { LobbyState } from './lobby-state.ts';
import { RoomAccess } from './room-access.ts';
import { RoomTalk } from './room-talk.ts';
import { RunOffer } from './run-offer.ts';
import { QuickMatchSeats } from './seats/quick-match-seats.ts';
import { Seats } from './seats/seats.ts';
import { snapshotOf } from './snapshot.ts';
import { Spectators } from './spectators.ts';
import { Votes } from './votes.ts';

/** What every room of a process shares. */
export interface RoomServices
  extends Pick<ServerSettings, 'dataDir' | 'rejoinSeconds' | 'emptyRoomSeconds' | 'levels'> {
  readonly log: Logger;
  readonly replayStore: ReplayStore;
  readonly workshop: WorkshopSource;
  readonly runPoster: RunPoster;
  readonly saver: Saver;
  readonly closedRooms: ClosedRooms;
  readonly scheduler: Scheduler;
  readonly capacity: Capacity;
}

/** The objects that make up one room, each with one job. */
export interface RoomParts {
  readonly game: Authority;
  readonly lobby: LobbyState;
  readonly catalog: LevelCatalog;
  readonly log: Logger;
  readonly seats: Seats;
  readonly quickMatchSeats: QuickMatchSeats;
  readonly spectators: Spectators;
  readonly access: RoomAccess;
  readonly hostRole: HostRole;
  readonly kicks: Kicks;
  readonly votes: Votes;
  readonly talk: RoomTalk;
  /** Null unless the room is for editing a level together. */
  readonly editing: Editing | null;
  readonly recording: Recording;
  readonly runOffer: RunOffer;
  readonly save: RoomSave;
  readonly load: RoomLoad;
}

/** Call it once the room has its code. `taken` is null unless the room is being restored. */
export function createParts(
  room: Room<{ state: LobbyState }>,
  game: Authority,
  catalog: LevelCatalog,
  services: RoomServices,
  taken: TakenRoom | null,
): RoomParts {
  const { roomId, state: lobby, clock } = room;
  const log = services.log.child({ room: roomId });
  const seats = new Seats(game, lobby, 1000 * services.rejoinSeconds, log);
  const quickMatchSeats = new QuickMatchSeats(lobby, seats);
  const spectators = new Spectators(game.spectatorStream, lobby);
  const source = (): ReplaySource => ({ address: seats.at(lobby.host)?.address ?? '', room: roomId });
  const recording = new Recording(game, lobby, services.replayStore, source, log);
  const saveable: Saveable = {
    code: roomId,
    upload: catalog.uploadedText,
    game,
    snapshot: () => snapshotOf({ game, lobby, catalog, seats, spectators, access, hostRole }),
    // Colyseus can't close a room that it has not finished opening.
    evict: () => void (matchMaker.getLocalRoomById(roomId) === room && room.disconnect(CloseCode.SERVER_SHUTDOWN)),
  };
  const save = services.saver.add(saveable, taken);
  const access: RoomAccess = new RoomAccess(lobby, seats, spectators, () => {
    recording.split();
    save.saveNow();
  });
  const hostRole: HostRole = new HostRole(lobby, seats, access);
  const votes = new Votes(game, seats, lobby, catalog, clock);
  const kicks = new Kicks(lobby, seats, spectators, access, votes, log);
  const talk = new RoomTalk(game, seats, spectators);
  return {
    game,
    lobby,
    catalog,
    log,
    seats,
    quickMatchSeats,
    spectators,
    access,
    hostRole,
    kicks,
    votes,
    talk,
    editing: catalog instanceof EditingCatalog ? new Editing({ game, lobby, catalog, seats, votes, log }) : null,
    recording,
    runOffer: new RunOffer(game, lobby, seats, recording, services.runPoster),
    save,
    load: services.capacity.add(),
  };
}
