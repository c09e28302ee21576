import { matchMaker, ServerError } from '@colyseus/core';
import { REFUSAL } from '@throughline/netcode';
import type { Limits } from '../infra/limits.ts';
import type { Overload } from '../infra/load/overload.ts';

const CREATING: readonly string[] = ['create', 'joinOrCreate'];

/**
 * Puts the limits in front of matchmaking, where a refusal can be put into words: a browser is never told why its
 * WebSocket was turned away. `whyClosed` gives a sentence for as long as nobody can be seated.
 */
export function guardMatchmaking(limits: Limits, whyClosed: () => string | null): void {
  const { controller } = matchMaker;
  // A seat is reclaimed with its pass. Colyseus's own way would cut the old connection, and give nothing for it.
  controller.exposedMethods = controller.exposedMethods.filter((method) => method !== 'reconnect');
  const invoke = controller.invokeMethod.bind(controller);
  controller.invokeMethod = async (method, room, options, context) => {
    const [caller, cause] = [String(context?.ip), whyClosed()];
    if (cause !== null) throw new ServerError(REFUSAL.unavailable, cause);
    limits.checkConnections(caller);
    const { level } = Object(options);
    if (CREATING.includes(method)) await limits.spendCreation(caller, typeof level === 'string' ? level : '');
    return invoke(method, room, options, context);
  };
}

/** Rooms that this process may still open. It tells a cluster too, so that new rooms go to a process that is on time. */
export const placesLeft = ({ settings }: Limits, { cause }: Overload): number =>
  cause === null ? settings.maxRooms - matchMaker.stats.local.roomCount : 0;

/** The refusal of a room that no process has a place for. */
export const noPlaceLeft = (limits: Limits, { cause }: Overload): ServerError =>
  cause === null ? limits.noRoomLeft() : limits.refusal('load', undefined, REFUSAL.unavailable, cause);
