// Finds the seat that a returning client had before.

import { ServerError } from '@colyseus/core';
import { REFUSAL, type SeatClaim } from '@throughline/netcode';
import type { JoinRequest } from '../join-request.ts';
import type { Seat } from './seat.ts';

/** The seat that was taken with this claim's reconnect token. Throws a `ServerError` if the claim is out of date. */
export function seatClaimedBy(seats: readonly Seat[], { pass, page, attempt, isSecond }: SeatClaim): Seat | undefined {
  const seat = seats.find(({ claim }) => claim?.pass === pass && claim.isSecond === isSecond);
  if (!seat?.claim) return undefined;
  // A page that was offline when it was replaced was never told, and an attempt that it abandoned may arrive late.
  if (attempt > 0 && (page !== seat.claim.page || attempt <= seat.claim.attempt)) {
    throw new ServerError(REFUSAL.replaced, 'This seat is being played in another tab or window.');
  }
  return seat;
}

/** A seat that is held for another tab of the same browser. Closing a tab loses its reconnect token. */
export function seatHeldForBrowser(seats: readonly Seat[], { claim, identity }: JoinRequest): Seat | undefined {
  const { browserToken } = identity;
  // A page that is rejoining by itself has lost its own seat, and must not take another tab's.
  if (browserToken === undefined || claim === null || claim.isSecond || claim.attempt > 0) return undefined;
  return seats.find(
    (seat) => seat.connection === null && seat.identity.browserToken === browserToken && !seat.player.isSecond,
  );
}
