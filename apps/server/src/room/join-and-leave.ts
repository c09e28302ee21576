import { type Client, CloseCode, ServerError } from '@colyseus/core';
import { REFUSAL } from '@throughline/netcode';
import type { JoinRequest } from './join-request.ts';
import type { RoomParts } from './parts.ts';

/** Lets a client in as a player or a spectator. Throws a `ServerError` if it is refused. */
export async function handleJoin(
  parts: RoomParts,
  client: Client,
  request: JoinRequest,
  address: string,
): Promise<void> {
  const { quickMatchSeats, access, spectators, seats, hostRole, talk, save } = parts;
  checkPurpose(parts, request);
  quickMatchSeats.release(request.identity);
  await access.admit(request, address);
  if (request.isSpectator) spectators.join(client, request);
  else seats.join(client, request, address);
  endWait(parts);
  hostRole.update();
  save.saveNow();
  const seat = seats.seatOf(client);
  if (seat) talk.sendBacklog(seat);
}

function checkPurpose({ editing }: RoomParts, { edit, isSpectator, claim }: JoinRequest): void {
  const isMatch = editing ? edit === '' || edit === editing.documentId : edit === undefined;
  if (isMatch || isSpectator || claim?.isSecond) return;
  const purpose = editing ? `editing ${edit === undefined ? 'a' : 'another'} level` : 'playing, not for editing';
  throw new ServerError(REFUSAL.otherPurpose, `This room is for ${purpose}.`);
}

/** The room's own game stood idle while its player waited, so they and a newcomer begin it with a fresh clock. */
function endWait({ lobby, seats, game }: RoomParts): void {
  const waiter = seats.people.find(({ isWaiting }) => isWaiting);
  if (waiter === undefined || lobby.players.size === 1) return;
  waiter.isWaiting = false;
  game.command({ type: 'restart' });
}

export function handleLeave(parts: RoomParts, client: Client, code: number | undefined, isRoomClosing: boolean): void {
  const { spectators, seats, votes, hostRole, save } = parts;
  const isByChoice = code === CloseCode.CONSENTED;
  spectators.leave(client, isByChoice);
  const hadSeat = seats.leave(client, isRoomClosing ? 'roomClosed' : isByChoice ? 'left' : 'dropped');
  // Otherwise the others' votes could count as unanimous, though this player may only be reloading.
  if (hadSeat) votes.clear();
  hostRole.update();
  save.saveNow();
}
