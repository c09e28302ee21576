// The requests of a room in which a level is edited together. `@throughline/collab` has the room's answers.

import * as z from 'zod';

/** With its envelope, a part is under the least that `--max-message-kb` can be. */
export const MAX_EDIT_PART_BYTES = 950;

/** Elements of a selection that partners are shown. With the rest of a cursor, their keys fit in one such message. */
export const MAX_SHOWN_SELECTION = 50;

/** Counted from the corner that the level had when it was first shared. */
const place = z.tuple([z.number(), z.number()]);

export const cursorSchema = z.object({
  /** Null while the pointer is not over the level. */
  at: place.nullable(),
  /** The box or the wire that is being dragged. */
  guide: z.object({ from: place, to: place, isWire: z.boolean() }).nullable(),
  /** The keys of the selected elements. */
  selection: z.array(z.string().max(16)).max(MAX_SHOWN_SELECTION),
});

export type Cursor = z.output<typeof cursorSchema>;

const part = z.custom<Uint8Array>(
  (value) => value instanceof Uint8Array && value.length > 0 && value.length <= MAX_EDIT_PART_BYTES,
);

export const editingRequest = z.discriminatedUnion('type', [
  /** A part of a Yjs message: on a new connection a state vector, and after that an update. */
  z.object({ type: z.literal('edit'), part, isLast: z.boolean() }),
  z.object({ type: z.literal('cursor'), cursor: cursorSchema }),
  /** Takes everyone into a play-test, or back to the editor. */
  z.object({ type: z.literal('test'), isOn: z.boolean() }),
]);

export type EditingRequest = z.output<typeof editingRequest>;
export type EditRequest = Extract<EditingRequest, { type: 'edit' }>;
