import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join, relative, resolve, sep } from 'node:path';
import { expect, test } from 'vitest';

/** Lowest first. A folder imports only from itself and from the folders before it. `render` is its loose files. */
const ORDER = [
  'settings',
  'audio',
  'music',
  'render/art',
  'render/themes',
  'render/cameras',
  'elements/shared',
  'elements',
  'input',
  'soundscape',
  'render/atlas',
  'render',
  'render/looks',
  'render/light',
  'render/view',
];

const ENGINE = import.meta.dirname;

/** The place in `ORDER` of the nearest listed folder round a path, or -1 if there is none. */
function rankOf(path) {
  const folder = dirname(path);
  if (folder === path) return -1;
  const rank = ORDER.indexOf(relative(ENGINE, folder).replaceAll(sep, '/'));
  return rank < 0 ? rankOf(folder) : rank;
}

test("the engine's folders import in one direction", () => {
  const sources = readdirSync(ENGINE, { recursive: true }).filter((name) => /(?<!\.test)\.ts$/.test(name));
  const upward = sources.flatMap((name) => {
    const file = join(ENGINE, name);
    expect(rankOf(file), `the folder of ${name} is listed`).toBeGreaterThanOrEqual(0);
    return [...readFileSync(file, 'utf8').matchAll(/from '(\.[^']+)'/g)]
      .filter(([, target]) => rankOf(resolve(dirname(file), target)) > rankOf(file))
      .map(([, target]) => `${name} imports ${target}`);
  });
  expect(upward).toEqual([]);
});
