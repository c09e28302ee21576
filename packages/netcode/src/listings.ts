// The lists that a server gives to anyone who asks. Nothing of a private room is in them.

import * as z from 'zod';

export const listedReplaySchema = z.object({
  id: z.string(),
  /** The level's. */
  name: z.string(),
  /** The id of the campaign's chamber, if it is one. */
  chamber: z.string().nullable(),
  /** Names, in order of seat. */
  players: z.array(z.string()),
  ticks: z.int(),
  /** When the match began, in ISO 8601. */
  date: z.string(),
  solved: z.boolean(),
  /** False while the match runs, and for good if the server died first. */
  complete: z.boolean(),
});

/** One of the `replays` in the answer to `GET /api/replays`. */
export type ListedReplay = z.output<typeof listedReplaySchema>;

/** One of the `rooms` in the answer to `GET /api/rooms`. */
export interface ListedRoom {
  readonly code: string;
  /** The id of the chamber or sandbox, and its level's name. */
  readonly chamber: string;
  readonly name: string;
  /** Names, in order of seat. */
  readonly players: readonly string[];
  readonly freeSeats: number;
  readonly watchers: number;
  readonly hasPassword: boolean;
  readonly isLocked: boolean;
}
