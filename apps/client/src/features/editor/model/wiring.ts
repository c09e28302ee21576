// Edits to the fields by which one element refers to another.

import { type Element, kindOf } from '@throughline/sim';
import {
  EditError,
  elementAt,
  type LevelDoc,
  valueAt,
  withElement,
  withValue,
} from '../../../session/levels/level-doc.ts';
import { type Field, leavesOf } from './fields.ts';

export const referencesOf = ({ type }: Element): Field[] => leavesOf(type).filter(({ form }) => form === 'reference');

/** A reference that is required, and names nothing yet, holds the empty text. */
export const idsIn = (element: Element, { path }: Field): string[] =>
  [(valueAt(element, path) as string | string[] | undefined) ?? []].flat().filter((id) => id !== '');

export function withIds(element: Element, field: Field, ids: readonly string[]): Element {
  const isList = field.form === 'reference' && field.isList;
  return withValue(element, field.path, isList ? ids : (ids.at(-1) ?? (field.isOptional ? undefined : '')));
}

/** Puts each id that an element names through `change`, which drops it by giving undefined. */
export function rewired(element: Element, change: (id: string) => string | undefined): Element {
  return referencesOf(element).reduce((next, field) => {
    const ids = idsIn(element, field);
    const isSame = ids.every((id) => change(id) === id);
    return isSame
      ? next
      : withIds(
          next,
          field,
          ids.flatMap((id) => change(id) ?? []),
        );
  }, element);
}

/** Whether a reference may name this element. */
export function accepts({ role }: Field, named: Element): boolean {
  if (role === 'switch') return kindOf(named).signal !== undefined;
  return role === 'body' ? kindOf(named).body !== undefined : role === named.type;
}

/** Every id that an element has or refers to. A new element must not take one, or it would inherit a dangling wire. */
export function idsTaken({ elements }: LevelDoc): Set<string> {
  const named = (element: Element): string[] => referencesOf(element).flatMap((field) => idsIn(element, field));
  return new Set(elements.flatMap((element) => [element.id ?? '', ...named(element)]));
}

/** Such as "plate2". With a hyphen it could be the name that the game gives to an element with no id. */
export function freshId(type: string, taken: ReadonlySet<string>): string {
  let number = 1;
  while (taken.has(`${type}${number}`)) number++;
  return `${type}${number}`;
}

/** Makes element `index` name element `named`, which is given an id if it has none. */
export function refer(doc: LevelDoc, index: number, field: Field, named: number): LevelDoc {
  const target = elementAt(doc, named);
  const id = target.id ?? freshId(target.type, idsTaken(doc));
  // A link between two elements of one type is mutual, so both drop their old links.
  const isMutual = field.role === elementAt(doc, index).type;
  const freed = isMutual ? unlinked(doc, field, [index, named]) : doc;
  const ready = withElement(freed, named, { ...elementAt(freed, named), id });
  const holder = elementAt(ready, index);
  return withElement(ready, index, withIds(holder, field, [...idsIn(holder, field).filter((old) => old !== id), id]));
}

function unlinked(doc: LevelDoc, field: Field, ends: readonly number[]): LevelDoc {
  const isEnd = (id: string): boolean => ends.some((end) => elementAt(doc, end).id === id);
  const elements = doc.elements.map((element, index) =>
    element.type === field.role && (ends.includes(index) || idsIn(element, field).some(isEnd))
      ? withIds(element, field, [])
      : element,
  );
  return { ...doc, elements };
}

export function unrefer(doc: LevelDoc, index: number, field: Field, id: string): LevelDoc {
  const holder = elementAt(doc, index);
  return withElement(
    doc,
    index,
    withIds(
      holder,
      field,
      idsIn(holder, field).filter((old) => old !== id),
    ),
  );
}

/** One element's reference to another, existing or possible. */
export interface Wire {
  readonly index: number;
  readonly field: Field;
  readonly named: number;
}

/** Every existing wire whose target exists. */
export function allWires({ elements }: LevelDoc): Wire[] {
  return elements.flatMap((element, index) =>
    referencesOf(element).flatMap((field) =>
      idsIn(element, field)
        .map((id) => ({ index, field, named: elements.findIndex((other) => other.id === id) }))
        .filter(({ named }) => named >= 0),
    ),
  );
}

/** The existing wires that lead to one element. */
export function wiresTo(doc: LevelDoc, named: number): Wire[] {
  const { id = '' } = elementAt(doc, named);
  return doc.elements.flatMap((element, index) =>
    referencesOf(element).flatMap((field) => (idsIn(element, field).includes(id) ? { index, field, named } : [])),
  );
}

/** The ways in which two elements could be wired. Those that run the way of the drag come first. */
export function wiresBetween(doc: LevelDoc, from: number, to: number): Wire[] {
  const into = (index: number, named: number): Wire[] =>
    referencesOf(elementAt(doc, index))
      .filter((field) => accepts(field, elementAt(doc, named)))
      .map((field) => ({ index, field, named }));
  return from === to ? [] : [...into(to, from), ...into(from, to)];
}

/** Wires two elements, or parts them if they are wired so already. `isSecond` takes the other field, such as `resets`. */
export function toggleWire(doc: LevelDoc, from: number, to: number, isSecond = false): LevelDoc {
  const all = wiresBetween(doc, from, to);
  const [a, b] = [elementAt(doc, from), elementAt(doc, to)];
  const ways = all.filter(({ index, field }) => index === all[0]?.index || field.role === a.type);
  const heldBy = ({ index, field }: Wire): string[] => idsIn(elementAt(doc, index), field);
  const idOf = ({ named }: Wire): string => elementAt(doc, named).id ?? '';
  const made = ways.find((way) => heldBy(way).includes(idOf(way)));
  if (made) return unrefer(doc, made.index, made.field, idOf(made));
  // A joint's second body goes to its free end.
  const free = ways.find((way) => way.field.role !== 'body' || heldBy(way).length === 0);
  const way = (isSecond ? ways.at(-1) : free) ?? ways[0];
  if (way === undefined) throw new EditError(`No wire can join the ${a.type} and the ${b.type}.`);
  return refer(doc, way.index, way.field, way.named);
}
