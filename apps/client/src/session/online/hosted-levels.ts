import { signal } from '@preact/signals';
import type { Playable } from '@throughline/campaign';
import type { HostedLevels } from '@throughline/netcode';
import { loadLevel } from '@throughline/sim';
import { fetchFromServer } from '../server-api.ts';

/** The levels in the server's folder. Empty until they have been fetched. */
export const hostedLevels = signal<readonly Playable[]>([]);

/** If it fails, the room still has the game's own levels, and the next room tries again. */
export async function fetchHostedLevels(): Promise<void> {
  try {
    const { levels }: HostedLevels = await (await fetchFromServer('/api/levels')).json();
    hostedLevels.value = levels.map(({ id, file }) => ({ id, level: loadLevel(file) }));
  } catch (error) {
    console.warn("The host's levels could not be loaded.", error);
  }
}
