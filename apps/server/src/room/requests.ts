import type { Client } from '@colyseus/core';
import { type RoomRequest, seatInCharge } from '@throughline/netcode';
import type { RoomParts } from './parts.ts';

/** Passes a request to the part of the room that handles it. Spectators have no seat, so theirs are ignored. */
export function handleRequest(parts: RoomParts, client: Client, request: RoomRequest): void {
  const { lobby, seats, talk, votes, access, hostRole, kicks, runOffer } = parts;
  const seat = seats.seatOf(client);
  if (!seat?.connection) return;

  switch (request.type) {
    case 'ping':
    case 'gesture':
    case 'chat':
    case 'countdown':
      talk.relay(seat, request);
      return;
    case 'edit':
    case 'cursor':
    case 'test':
      parts.editing?.handle(seat, request);
      return;
    case 'name':
      seat.name.request(request.name);
      return;
    case 'hidden':
      seat.connection.setHidden(request.isHidden);
      return;
    case 'waiting':
      // With others in the room, it would be a way to restart their game without a vote.
      seat.player.isWaiting = request.isWaiting && lobby.players.size === 1;
      return;
    case 'vote':
      votes.cast(seat.player, request.id);
      return;
    case 'post':
      runOffer.answer(seat, request);
      return;
  }

  // The rest are for the host. Anyone else's is ignored, since the role may have moved while it was on its way.
  if (seat.player.seat !== seatInCharge(lobby)) return;
  switch (request.type) {
    case 'pick':
      votes.pick(seat.player, request.id);
      return;
    case 'public':
      // Quick match would send players to a room that has no game for them.
      if (parts.editing === null) access.set('isPublic', request.isPublic);
      return;
    case 'lock':
      access.set('isLocked', request.isLocked);
      return;
    case 'password':
      access.setPassword(request.password);
      return;
    case 'kick':
      kicks.kickPlayer(request.seat);
      return;
    case 'kickSpectator':
      kicks.kickSpectator(request.id);
      return;
    case 'handOver':
      hostRole.handOver(request.seat);
      parts.save.saveNow();
      return;
    default:
      request satisfies never;
  }
}
