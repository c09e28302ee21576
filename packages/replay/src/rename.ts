import { rewriteNotes } from './blocks.ts';
import type { Note } from './notes.ts';

/** A whole and trusted replay, with other names for its players, by seat. Nothing is inflated, so it costs little. */
export function renamed(bytes: Uint8Array, names: ReadonlyMap<number, string>): Uint8Array[] {
  return rewriteNotes(bytes, (given) => {
    const note = given as Note;
    if (note.type !== 'scenes' || note.players.length + (note.joins?.length ?? 0) === 0) return null;
    const players = note.players.map(([seat, name]) => [seat, names.get(seat) ?? name]);
    const joins = (note.joins ?? []).map(([offset, seat, name]) => [offset, seat, names.get(seat) ?? name]);
    return { ...note, players, joins };
  });
}
