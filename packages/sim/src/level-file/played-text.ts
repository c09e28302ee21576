import { kindOf } from '../elements/registry.ts';
import { ROLES } from '../files/roles.ts';
import type { LevelFile } from '../model/level.ts';
import { levelSchema } from './schema.ts';
import { tidy } from './write.ts';

/**
 * All of a level that affects play, as text. Two levels for which it is equal play alike. It has no words, looks or
 * recorded solution, and an element's number stands for its id. It has no defaults and its keys are sorted, so it stays
 * the same when the format gains a field.
 */
export function playedTextOf(file: LevelFile): string {
  const { $schema, format, name, goal, author, hints, par, solution, camera, theme, sky, dark, ...played } = file;
  const elements = file.elements.filter((element) => !kindOf(element).isCosmetic);
  const numbers = new Map(elements.map(({ id }, number) => [id, number]));
  const numbered = tidy(
    levelSchema,
    { ...played, elements: elements.map(({ id, ...rest }) => rest) },
    (value, schema) =>
      typeof value === 'string' && schema && ROLES.get(schema) ? (numbers.get(value) ?? value) : value,
  );
  return JSON.stringify(numbered, (_, value: unknown) =>
    typeof value === 'object' && value !== null && !Array.isArray(value)
      ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
      : value,
  );
}
