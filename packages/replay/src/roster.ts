// Who had each seat, and when.

import { defaultName } from '@throughline/netcode';
import { Damage, orDamaged } from './blocks.ts';
import { readFrames } from './frame-track.ts';
import type { Note } from './notes.ts';

export interface Player {
  readonly seat: number;
  readonly name: string;
}

/** One player's time in a seat, which lasts until the next one's. `name` is the last that they went by. */
interface Stint {
  readonly seat: number;
  readonly from: number;
  name: string;
}

interface FrameBlock {
  readonly note: Note<'frames'>;
  body(): unknown;
}

export class Roster {
  /** In order of time. */
  private readonly stints: Stint[] = [];

  constructor(notes: readonly Note<'scenes'>[], frameBlocks: readonly FrameBlock[]) {
    const latest = new Map<number, Stint>();
    const framesFrom = new Map(frameBlocks.map((block) => [block.note.from, block]));
    for (const { from, players, joins } of notes) {
      const inferred = ([seat, name]: [number, string]): NonNullable<typeof joins> => {
        const offset = latest.has(seat) ? lastJoin(framesFrom.get(from), seat) : 0;
        return offset === null ? [] : [[offset, seat, name]];
      };
      for (const [offset, seat, name] of joins ?? players.flatMap(inferred)) {
        const stint = { seat, from: from + offset, name };
        this.stints.push(stint);
        latest.set(seat, stint);
      }
      for (const [seat, name] of players) Object.assign(latest.get(seat) ?? {}, { name });
    }
  }

  /** By seat, and within a seat by time. Someone who came back to their seat is listed once. */
  get players(): Player[] {
    const distinct = new Map(this.stints.map(({ seat, name }) => [`${seat} ${name}`, { seat, name }]));
    return [...distinct.values()].sort((a, b) => a.seat - b.seat);
  }

  nameAt(seat: number, tick: number): string {
    const stint =
      this.stints.findLast((one) => one.seat === seat && one.from <= tick) ??
      this.stints.find((one) => one.seat === seat);
    return stint?.name ?? defaultName(seat);
  }
}

/** In a note with no `joins`, a seat's new name is another player's only if the block's commands show someone joining. */
function lastJoin(block: FrameBlock | undefined, seat: number): number | null {
  if (block === undefined) return null;
  try {
    const { frames } = orDamaged(() => readFrames(block.body(), block.note.ticks));
    const index = frames.findLastIndex(({ commands }) =>
      commands.some((one) => one.type === 'join' && one.seat === seat),
    );
    return index < 0 ? null : index + 1;
  } catch (error) {
    if (error instanceof Damage) return null;
    throw error;
  }
}
