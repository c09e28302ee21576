// Edits that are typed or picked in a form.

import { FileError, facingFromDegrees, type Path } from '@throughline/sim';
import { checkDoc, EditError, elementAt, type LevelDoc, withValue } from '../../../session/levels/level-doc.ts';
import { titleOf } from './fields.ts';
import { facedTo } from './moving.ts';
import { isSamePath, mountsOf } from './shapes.ts';
import { rewired } from './wiring.ts';

/** Sets any field of the level, of a gun or of an element. */
export function setField(doc: LevelDoc, path: Path, value: unknown): LevelDoc {
  const next = checked(withValue(doc, path, value), path);
  if (path[0] !== 'elements') return next;
  const [index, within] = [path[1] as number, path.slice(2)];
  if (isSamePath(within, ['id'])) return rename(doc, index, value as string | undefined);
  const mount = mountsOf(elementAt(doc, index)).find((other) => isSamePath([...other.path, 'facing'], within));
  if (mount === undefined) return next;
  // A mount must face away from its wall, so a new facing moves it to another wall.
  const moved = facedTo(doc, index, mount, facingFromDegrees(value as number));
  if (moved === undefined) throw new EditError('No wall that faces that way has room for it.');
  return moved;
}

/** Validates the document. The error names the field by its label in the form, not by its path in the file. */
function checked(doc: LevelDoc, path: Path): LevelDoc {
  try {
    checkDoc(doc);
    return doc;
  } catch (error) {
    const [problem] = error instanceof FileError ? error.problems : [];
    if (!problem || problem.path.length === 0) throw error;
    throw new EditError(`${titleOf(String(path.at(-1)))} ${problem.cause}.`);
  }
}

/** Sets or removes an element's id, and updates every reference to it. */
function rename(doc: LevelDoc, index: number, id: string | undefined): LevelDoc {
  const old = elementAt(doc, index).id;
  const others = doc.elements.filter((_, other) => other !== index);
  if (id !== undefined && others.some((other) => other.id === id))
    throw new EditError(`Another element is called “${id}”.`);
  // Where a file gave one id twice, its wires stay with the element that keeps it.
  const isShared = others.some((other) => other.id === old);
  const elements = doc.elements.map((element) =>
    rewired(element, (named) => (named === old && !isShared ? id : named)),
  );
  if (id === undefined && elements.some((element, other) => element !== doc.elements[other])) {
    throw new EditError('It needs an id for as long as something is wired to it.');
  }
  return withValue({ ...doc, elements }, ['elements', index, 'id'], id);
}
