// Describes the step from one level file to the next as an edit, which sets only what changed.

import { type Box, type Element, type LevelFile, sub, type Vec } from '@throughline/sim';
import { type Change, type Edit, MAX_EDGE, MAX_KEY_LENGTH, type Span } from './edit.ts';
import { type Fields, fieldsOfElement, fieldsOfType, SETTINGS, settingsOf } from './fields.ts';
import { type Snapshot, UNPAINTED } from './merge.ts';
import { UNKNOWN } from './names.ts';
import { movedPlace } from './places.ts';

/** What someone has made of a snapshot. */
export interface Revised {
  readonly file: LevelFile;
  /** One for each element. Those that are new come last. */
  readonly keys: readonly string[];
  /** How far a resize moved everything in the file. */
  readonly shift: Vec;
}

/** The edit would take an edge of the level out of the range of an edit's places. */
export class TooFar extends Error {}

const isSame = (a: unknown, b: unknown): boolean => a === b || JSON.stringify(a) === JSON.stringify(b);

/** The edit, and the snapshot as it leaves it, with nothing of anyone else's. */
export function difference(before: Snapshot, { file, keys, shift }: Revised): { edit: Edit; after: Snapshot } {
  const presentIds = file.elements.flatMap(({ id }, index) => (id ? [[id, keys[index] as string] as const] : []));
  const absentIds = [...before.keysById].filter(([, key]) => !keys.includes(key));
  // Where a file gives one id twice, its wires lead to the first.
  const keysById = new Map([...absentIds, ...presentIds.toReversed()]);
  const [origin, settings] = [sub(before.origin, shift), settingsAfter(before, file)];
  const after: Snapshot = { file, keys, origin, keysById, settings, leftOut: before.leftOut };
  const edit = [edgeChanges, tileChanges, settingChanges, elementChanges].flatMap((find) => find(before, after));
  return { edit, after };
}

function edgesOf({ file: { rows }, origin: { x, y } }: Snapshot): Box {
  return { left: x, bottom: y, right: x + (rows[0]?.length ?? 0), top: y + rows.length };
}

function edgeChanges(before: Snapshot, after: Snapshot): Change[] {
  const moved = Object.entries(edgesOf(after)).filter(([side, at]) => at !== edgesOf(before)[side as keyof Box]);
  if (moved.some(([, at]) => Math.abs(at) > MAX_EDGE)) throw new TooFar();
  return moved.length > 0 ? [{ type: 'edges', to: Object.fromEntries(moved) }] : [];
}

/** New ground is not painted, or it would cover what a partner has dug there after a resize of their own. */
function tileChanges(before: Snapshot, after: Snapshot): Change[] {
  const [old, now] = [edgesOf(before), edgesOf(after)];
  const spans = after.file.rows.flatMap((row, index): Span[] => {
    const y = now.top - 1 - index;
    const oldRow = before.file.rows[old.top - 1 - y];
    if (row === oldRow && old.left === now.left) return [];
    const changed = Array.from(row, (letter, x) =>
      letter === (oldRow?.[x + now.left - old.left] ?? UNPAINTED) ? ' ' : letter,
    );
    return Array.from(changed.join('').matchAll(/\S+/g), ({ 0: letters, index: x }) =>
      /^(.)\1*$/.test(letters) ? [now.left + x, y, letters.charAt(0), letters.length] : [now.left + x, y, letters, 1],
    );
  });
  return spans.length > 0 ? [{ type: 'tiles', spans }] : [];
}

/** A group that the edit left alone stays as it was set, even with a gap among its hints. */
function settingsAfter(before: Snapshot, file: LevelFile): Fields {
  const isChanged = (name: string): boolean => {
    const group = name.split('.')[0] as keyof LevelFile;
    return !isSame(before.file[group], file[group]);
  };
  return new Map([
    ...[...before.settings].filter(([name]) => !isChanged(name)),
    ...[...settingsOf(file)].filter(([name]) => isChanged(name)),
  ]);
}

function settingChanges(before: Snapshot, after: Snapshot): Change[] {
  const shown = settingsOf(before.file);
  return [...SETTINGS.keys()].flatMap((name): Change[] => {
    const [old, value] = [before.settings.get(name), after.settings.get(name)];
    // A gun's field that nobody has set shows its default, and setting that would overwrite a partner's choice.
    const isDefault = old === undefined && name.startsWith('guns.') && isSame(shown.get(name), value);
    return isDefault || isSame(old, value) ? [] : [{ type: 'setting', name, value: value ?? null }];
  });
}

/** An element's fields as an edit holds them. */
function sharedFields(element: Element, { origin, keysById }: Snapshot): Fields {
  const keyOf = (id: string): string => keysById.get(id) ?? (UNKNOWN + id).slice(0, MAX_KEY_LENGTH);
  const shared = [...fieldsOfElement(element)].map(([name, value]): [string, unknown] => {
    const form = fieldsOfType(element.type).get(name)?.form;
    if (form === 'place') return [name, movedPlace(value, origin)];
    if (form === 'wires') return [name, (value as string[]).map(keyOf)];
    return [name, form === 'reference' && value !== '' ? keyOf(value as string) : value];
  });
  return new Map(shared);
}

function elementChanges(before: Snapshot, after: Snapshot): Change[] {
  const olds = new Map(before.keys.map((key, index) => [key, before.file.elements[index] as Element]));
  const removals = before.keys.filter((key) => !after.keys.includes(key));
  const others = after.file.elements.flatMap((element, index): Change[] => {
    const [key, kind, fields] = [after.keys[index] as string, element.type, sharedFields(element, after)];
    const old = olds.get(key);
    if (old?.type !== kind) return [{ type: 'add', key, kind, fields: [...fields] }];
    return fieldChanges(key, kind, sharedFields(old, before), fields);
  });
  return [...removals.map((key): Change => ({ type: 'remove', key })), ...others];
}

/** The fields that say which wall something is on. One person's place with another's facing would be on no wall. */
const MOUNT_FIELD = /(?<=^|\.)(at|facing|on)$/;

function fieldChanges(key: string, kind: Element['type'], old: Fields, now: Fields): Change[] {
  const isChanged = (name: string): boolean => !isSame(old.get(name), now.get(name));
  const isRemounted = (name: string): boolean =>
    MOUNT_FIELD.test(name) &&
    now.has(name.replace(MOUNT_FIELD, 'facing')) &&
    isChanged(name.replace(MOUNT_FIELD, 'at'));
  return [...fieldsOfType(kind)].flatMap(([name, { form }]): Change[] => {
    if (!isChanged(name) && !isRemounted(name)) return [];
    if (form !== 'wires') return [{ type: 'field', key, kind, name, value: now.get(name) ?? null }];
    const [had, has] = [(old.get(name) ?? []) as string[], (now.get(name) ?? []) as string[]];
    const wires = (some: string[], others: string[], isOn: boolean): Change[] =>
      some.filter((to) => !others.includes(to)).map((to) => ({ type: 'wire', key, name, to, isOn }));
    return [...wires(had, has, false), ...wires(has, had, true)];
  });
}
