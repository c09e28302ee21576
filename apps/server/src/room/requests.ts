import type { Client } from '@colyseus/core';
import type { RoomRequest } from '@throughline/netcode';
import type { HostRole } from './host-role.ts';
import type { RoomAccess } from './room-access.ts';
import type { RoomTalk } from './room-talk.ts';
import type { Seats } from './seats.ts';
import type { Votes } from './votes.ts';

interface Parts {
  seats: Seats;
  talk: RoomTalk;
  votes: Votes;
  role: HostRole;
  access: RoomAccess;
}

export function handleRequest({ seats, talk, votes, role, access }: Parts, client: Client, request: RoomRequest): void {
  const line = seats.seatOf(client)?.line;
  if (!line) return;
  if (request.type === 'ping' || request.type === 'chat' || request.type === 'countdown') talk.hear(client, request);
  else if (request.type === 'name') seats.rename(client, request.name);
  else if (request.type === 'hidden') line.isHidden = request.isHidden;
  else if (request.type === 'vote') votes.cast(client, request.id);
  else if (!role.isInCharge(client)) return;
  else if (request.type === 'pick') votes.pick(client, request.id);
  else if (request.type === 'public') access.set('isPublic', request.isPublic);
  else if (request.type === 'lock') access.set('isLocked', request.isLocked);
  else if (request.type === 'password') access.setPassword(request.password);
  else if (request.type === 'kick') role.kick(request.seat);
  else if (request.type === 'handOver') role.handOver(request.seat);
  else role.kickWatcher(request.id);
}
