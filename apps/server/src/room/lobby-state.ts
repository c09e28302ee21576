// The state that Colyseus synchronises, for the menus. It decodes to netcode's `Lobby`. The game is in the tick stream.

import { type SchemaType, schema, t } from '@colyseus/schema';
import type { Lobby, LobbyPlayer, RunStatus } from '@throughline/netcode';

export const PlayerState = schema(
  {
    seat: t.uint8(),
    name: t.string(),
    isConnected: t.boolean(),
    isAsleep: t.boolean(),
    graceSeconds: t.uint8(),
    isSecond: t.boolean(),
    isWaiting: t.boolean(),
    vote: t.string(),
    joinedTick: t.uint32(),
    consent: t.string<LobbyPlayer['consent']>(),
  },
  'Player',
);
export type PlayerState = SchemaType<typeof PlayerState>;

export const LobbyState = schema(
  {
    chamber: t.string(),
    players: t.map(PlayerState),
    watchers: t.uint8(),
    isPublic: t.boolean(),
    replayId: t.string(),
    replayStart: t.uint32(),
    watcherNames: t.map('string'),
    host: t.int8(),
    standIn: t.int8(),
    hasPassword: t.boolean(),
    isLocked: t.boolean(),
    wasKick: t.boolean(),
    runStatus: t.string<RunStatus>(),
    runNote: t.string(),
    runPlayers: t.uint8(),
    runId: t.string(),
    mode: t.string<Lobby['mode']>(),
  },
  'Lobby',
);
export type LobbyState = SchemaType<typeof LobbyState>;
