// Text in a form's field that is not part of the level: it is still being typed, or it was refused.

import type { Path } from '@throughline/sim';
import { type LevelDoc, valueAt } from '../../../session/levels/level-doc.ts';
import type { Revision } from './revision.ts';

export interface FieldDraft {
  /** The key of the element or level that has the field. */
  readonly owner: symbol;
  /** The path of the value within its owner. */
  readonly path: Path;
  /** The value that it was typed over. */
  readonly over: unknown;
  readonly text: string;
  /** Why the level can't take it, or null if it can. */
  readonly refusal: string | null;
  /** The edit that applies the text. */
  change(doc: LevelDoc): LevelDoc;
}

/** The field at a path from the top of the level, in terms that hold when elements come and go. */
export function fieldAt({ doc, levelKey, keys }: Revision, path: Path): Pick<FieldDraft, 'owner' | 'path' | 'over'> {
  const over = valueAt(doc, path);
  if (path[0] !== 'elements') return { owner: levelKey, path, over };
  return { owner: keys[path[1] as number] as symbol, path: path.slice(2), over };
}

/** A draft's path from the top of the level. Undefined if its field is gone, or its value has changed since. */
export function pathOf({ doc, levelKey, keys }: Revision, draft: FieldDraft): Path | undefined {
  const index = keys.indexOf(draft.owner);
  if (draft.owner !== levelKey && index < 0) return undefined;
  const path = index < 0 ? draft.path : ['elements', index, ...draft.path];
  return valueAt(doc, path) === draft.over ? path : undefined;
}
