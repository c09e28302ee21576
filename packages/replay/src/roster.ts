// Who had each seat, and when.

import { defaultName } from '@throughline/netcode';
import { DamageError, orDamaged } from './blocks.ts';
import { readCommands } from './input-track.ts';
import type { Note } from './notes.ts';

export interface Player {
  readonly seat: number;
  readonly name: string;
}

/** One player's time in a seat, which lasts until the next one's. `name` is the last that they went by. */
interface Occupancy {
  readonly seat: number;
  readonly from: number;
  name: string;
}

interface InputBlock {
  readonly note: Note<'frames'>;
  body(): unknown;
}

export class Roster {
  /** In order of time. */
  private readonly occupancies: Occupancy[] = [];

  constructor(notes: readonly Note<'scenes'>[], inputBlocks: readonly InputBlock[]) {
    const latest = new Map<number, Occupancy>();
    const inputsFrom = new Map(inputBlocks.map((block) => [block.note.from, block]));
    for (const { from, players, joins } of notes) {
      const inferred = ([seat, name]: [number, string]): NonNullable<typeof joins> => {
        const offset = latest.has(seat) ? lastJoin(inputsFrom.get(from), seat) : 0;
        return offset === null ? [] : [[offset, seat, name]];
      };
      for (const [offset, seat, name] of joins ?? players.flatMap(inferred)) {
        const occupancy = { seat, from: from + offset, name };
        this.occupancies.push(occupancy);
        latest.set(seat, occupancy);
      }
      for (const [seat, name] of players) Object.assign(latest.get(seat) ?? {}, { name });
    }
  }

  /** By seat, and within a seat by time. Someone who came back to their seat is listed once. */
  get players(): Player[] {
    const distinct = new Map(this.occupancies.map(({ seat, name }) => [`${seat} ${name}`, { seat, name }]));
    return [...distinct.values()].sort((a, b) => a.seat - b.seat);
  }

  nameAt(seat: number, tick: number): string {
    const occupancy =
      this.occupancies.findLast((one) => one.seat === seat && one.from <= tick) ??
      this.occupancies.find((one) => one.seat === seat);
    return occupancy?.name ?? defaultName(seat);
  }
}

/** For a note with no `joins`: a seat's new name is another player's only if the block's commands include a join. */
function lastJoin(block: InputBlock | undefined, seat: number): number | null {
  if (block === undefined) return null;
  try {
    const last = orDamaged(() => readCommands(block.body())).findLast(([, commands]) =>
      commands.some((one) => one.type === 'join' && one.seat === seat),
    );
    return last ? last[0] + 1 : null;
  } catch (error) {
    if (error instanceof DamageError) return null;
    throw error;
  }
}
