import { Budget } from '@throughline/netcode';

export const pageBudget = (): Budget => new Budget(() => performance.now());

/** Shared by all connections, since a player who has both robots simulates the room twice. */
export const ROOM_BUDGET: Budget = pageBudget();
