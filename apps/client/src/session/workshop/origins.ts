// How the editor's levels are tied to the workshop's.

import * as z from 'zod';
import { StoredItem } from '../../lib/storage.ts';

export const originSchema = z.object({
  /** The id of the published level of which it makes the next version. */
  publishedAs: z.string().optional(),
  /** The id of the published level that it is a copy of. */
  basedOn: z.string().optional(),
});

type Origin = z.output<typeof originSchema>;

const fieldsSchema = z.object({ levels: z.record(z.string(), originSchema.catch({})).catch({}) });

/** By the id in the editor. */
const stored = new StoredItem('throughline.workshop', { version: 1, parse: (fields) => fieldsSchema.parse(fields) });

export const originOf = (editorId: string): Origin => stored.read().levels[editorId] ?? {};

export function noteOrigin(editorId: string, origin: Origin): void {
  stored.write({ levels: { ...stored.read().levels, [editorId]: { ...originOf(editorId), ...origin } } });
}

/** A copy of a copy credits the same original, if there is one. */
export function noteCredit(editorId: string, basedOn: string | undefined): void {
  if (basedOn !== undefined && basedOn !== originOf(editorId).basedOn) noteOrigin(editorId, { basedOn });
}

/** The editor's ids of the levels that were published as this one, the latest first. */
export const draftsOf = (id: string): string[] =>
  Object.entries(stored.read().levels)
    .flatMap(([editorId, { publishedAs }]) => (publishedAs === id ? editorId : []))
    .reverse();
