// The players whom this browser has muted. Nobody else is told. It is stored, so it lasts across a reload.

import { signal } from '@preact/signals';
import { StoredItem } from '../../lib/storage.ts';

/** The oldest are forgotten past this. Their rooms closed long ago. */
const MAX_MUTES = 100;

const stored = new StoredItem('throughline.mutes', {
  version: 1,
  parse: ({ speakers }: { speakers?: unknown }) => ({
    speakers: Array.isArray(speakers) ? speakers.filter((one) => typeof one === 'string') : [],
  }),
});

const muted = signal<readonly string[]>(stored.read().speakers);

/** Names one player's stay in one room. Neither a rename nor a rejoin changes it, and the seat's next player has another. */
export const speakerOf = (code: string, { seat, joinedTick }: { seat: number; joinedTick: number }): string =>
  `${code} ${seat} ${joinedTick}`;

export const isMuted = (speaker: string): boolean => muted.value.includes(speaker);

export function setMuted(speaker: string, isOn: boolean): void {
  const others = new Set([...stored.read().speakers, ...muted.peek()].filter((one) => one !== speaker));
  muted.value = [...others, ...(isOn ? [speaker] : [])].slice(-MAX_MUTES);
  stored.write({ speakers: [...muted.value] });
}
