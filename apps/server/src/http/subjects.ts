// What each kind of link is about. Each gives null both where there is nothing and where there is nothing to be seen.

import { matchMaker } from '@colyseus/core';
import { CHAMBERS, SANDBOXES } from '@throughline/campaign';
import { isRoomCode, PAGES, ROOM_TYPE } from '@throughline/netcode';
import { ApiError } from '@throughline/netcode/community';
import { levelFileIn } from '@throughline/replay';
import { withoutSolution } from '@throughline/sim';
import { replayOfRun } from '../community/boards/reading.ts';
import { RUN_PREFIX } from '../community/boards/runs.ts';
import { findLevel, findProof, versionOf } from '../community/workshop/levels.ts';
import type { Database } from '../database/database.ts';
import { CommunityOff } from '../database/errors.ts';
import type { Subject } from '../previews/tags.ts';
import type { ReplayStore } from '../replays/replay-store.ts';
import type { GameRoom } from '../room/game-room.ts';
import type { RoomPreview } from '../room/preview.ts';
import type { PreviewServices } from './preview-routes.ts';

export function subjectsIn(replayStore: ReplayStore, database: Database): PreviewServices['subjects'] {
  const playedSubject = async (id: string): Promise<Subject | null> =>
    ownLevelSubject(id) ?? levelSubject(database, id);
  return {
    [PAGES.room]: roomSubject,
    [PAGES.editTogether]: roomSubject,
    [PAGES.replay]: async (id) => (await replaySubject(replayStore, id)) ?? publishedReplaySubject(database, id),
    [PAGES.level]: (id) => levelSubject(database, id),
    [PAGES.solo]: playedSubject,
    [PAGES.duo]: playedSubject,
    [PAGES.sandbox]: playedSubject,
  };
}

const listOf = (names: readonly string[]): string => new Intl.ListFormat('en-GB').format(names);

const invitationTo = (action: string): string => `Open the link to ${action} in your browser, with nothing to install.`;

/** It asks the room itself, wherever it runs, so a password counts from the moment that it is set. */
async function roomSubject(typed: string): Promise<Subject | null> {
  const code = typed.toUpperCase();
  if (!isRoomCode(code) || (await matchMaker.getRoomById(code))?.name !== ROOM_TYPE) return null;
  const ask = (withLevel: boolean): Promise<RoomPreview | null> =>
    matchMaker.remoteRoomCall<GameRoom, 'preview'>(code, 'preview', [withLevel]);
  const room = await ask(false);
  if (!room) return null;
  const { isEditing, levelKey, levelName, players } = room;
  const invitation = invitationTo(isEditing ? 'edit this level' : 'play');
  return {
    title: `${isEditing ? 'Build together' : 'Join a room'}: ${levelName}`,
    description: players.length > 0 ? `With ${listOf(players)}. ${invitation}` : invitation,
    pictureKey: levelKey,
    levelText: async () => (await ask(true))?.levelText ?? null,
  };
}

/** A replay's id is what opens it. Only one that is listed publicly names its players. */
async function replaySubject(replayStore: ReplayStore, id: string): Promise<Subject | null> {
  const [start, listed] = await Promise.all([replayStore.readStart(id), replayStore.listEntryOf(id)]);
  return start && subjectOfReplay(start, listed?.players ?? []);
}

/** A board's run, or a workshop level's proof. */
async function publishedReplaySubject(database: Database, id: string): Promise<Subject | null> {
  const find = id.startsWith(RUN_PREFIX) ? replayOfRun : findProof;
  const bytes = await database.use<Uint8Array | undefined>((db) => find(db, id)).catch(noneIfRefused);
  return bytes ? subjectOfReplay(bytes, []) : null;
}

/** One of the game's own chambers or sandboxes. */
function ownLevelSubject(id: string): Subject | null {
  const file = [...CHAMBERS, ...SANDBOXES].find((playable) => playable.id === id)?.level.file;
  if (!file) return null;
  const levelText = async (): Promise<string> => JSON.stringify(withoutSolution(file));
  return { title: file.name, description: invitationTo('play'), pictureKey: '', levelText };
}

/** It looks as nobody in particular, so a level that is hidden or unpublished isn't found. */
async function levelSubject(database: Database, id: string): Promise<Subject | null> {
  const row = await database.use((db) => findLevel(db, id)).catch(noneIfRefused);
  if (!row) return null;
  const kind = row.players > 1 ? `A chamber for ${row.players} players` : 'A chamber';
  return {
    title: row.name,
    description: `${kind}${row.author ? `, by ${row.author}` : ''}. ${row.description}`,
    pictureKey: String(row.version),
    levelText: async () => JSON.stringify(withoutSolution((await database.use((db) => versionOf(db, row))).level)),
  };
}

function noneIfRefused(error: unknown): null {
  if (error instanceof ApiError || error instanceof CommunityOff) return null;
  throw error;
}

function subjectOfReplay(bytes: Uint8Array, players: readonly string[]): Subject {
  const file = levelFileIn(bytes);
  const invitation = 'Watch it in your browser, race its ghost, or take over at any moment.';
  return {
    title: `Replay: ${file.name}`,
    description: players.length > 0 ? `Played by ${listOf(players)}. ${invitation}` : invitation,
    pictureKey: '',
    levelText: async () => JSON.stringify(withoutSolution(file)),
  };
}
