import { matchMaker, ServerError } from '@colyseus/core';
import { REFUSAL } from '@throughline/netcode';
import type { Limits } from '../infra/limits.ts';

const CREATING: readonly string[] = ['create', 'joinOrCreate'];

/**
 * Checks the limits during matchmaking, where a refusal can carry a message: a browser is never told why its WebSocket
 * was refused. `whyClosed` returns a sentence for as long as nobody can be seated.
 */
export function guardMatchmaking(limits: Limits, whyClosed: () => string | null): void {
  const { controller } = matchMaker;
  // A seat is reclaimed with our own reconnect token. Colyseus's `reconnect` would only drop the old connection.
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
