// Class names are plain strings to the compiler, so these tests check the client's style sheets against its components.

import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT } from './support/throughline.ts';

const SOURCE = join(ROOT, 'apps/client/src');
const FILES = readdirSync(SOURCE, { recursive: true, encoding: 'utf8' });
const SHEETS = FILES.filter((file) => file.endsWith('.css'));
const CODE = FILES.filter((file) => /\.tsx?$/.test(file));
const KIT = join('kit', 'kit.module.css');
const TOKENS = join('kit', 'tokens.css');

const read = (file) => readFileSync(join(SOURCE, file), 'utf8').replace(/\/\*.*?\*\//gs, '');
const found = (text, pattern) => [...text.matchAll(pattern)].map((match) => match[1] ?? match[0]);

/** A class is in a selector, which is the text before a `{`. */
const classesIn = (sheet) =>
  found(read(sheet), /([^;{}]*)\{/g).flatMap((selector) => found(selector, /\.([a-z][\w-]*)/gi));

const IMPORTS = CODE.flatMap((file) =>
  [...read(file).matchAll(/^import (\w+) from '(.+\.module\.css)';/gm)].map(([, name, path]) => ({
    file,
    sheet: join(dirname(file), path),
    classes: found(read(file), new RegExp(`(?<![\\w./])${name}\\.(\\w+)`, 'g')),
  })),
);

test('the classes that components use are exactly those that their sheets define', () => {
  const named = (sheet, classes) => classes.map((name) => `${sheet} .${name}`);
  const used = new Set(IMPORTS.flatMap(({ sheet, classes }) => named(sheet, classes)));
  const defined = new Set(SHEETS.flatMap((sheet) => named(sheet, classesIn(sheet))));
  expect(used.size).toBeGreaterThan(0);
  expect({
    undefined: [...used].filter((name) => !defined.has(name)),
    unused: [...defined].filter((name) => !used.has(name)),
  }).toEqual({ undefined: [], unused: [] });
});

test('only the tokens and the base are global', () => {
  expect(SHEETS.filter((sheet) => !sheet.endsWith('.module.css')).sort()).toEqual([join('kit', 'base.css'), TOKENS]);
  expect(SHEETS.filter((sheet) => /:global(?!\(#)|composes:|\[class[*^~$]?=/.test(read(sheet)))).toEqual([]);
  expect(CODE.filter((file) => /[cC]lass=(?:"|\{')|classes\((?:[^)]*(?:,|&&|\?|:)\s*)?'\w/.test(read(file)))).toEqual(
    [],
  );
});

test('a sheet is used only in its own folder, except for the kit’s', () => {
  expect(IMPORTS.filter(({ file, sheet }) => sheet !== KIT && dirname(sheet) !== dirname(file))).toEqual([]);
});

test('every custom property that a sheet reads is set somewhere', () => {
  const set = new Set([...SHEETS, ...CODE].flatMap((file) => found(read(file), /(--[\w-]+)'?:/g)));
  const unset = (sheet) => found(read(sheet), /var\((--[\w-]+)\)/g).filter((name) => !set.has(name));
  expect(SHEETS.flatMap((sheet) => unset(sheet).map((name) => `${sheet} ${name}`))).toEqual([]);
});

test('no sheet repeats a token’s colour', () => {
  const coloursIn = (sheet) => found(read(sheet), /#[\da-f]{6}\b/g);
  const tokens = coloursIn(TOKENS);
  const repeats = (sheet) => coloursIn(sheet).filter((colour) => tokens.includes(colour));
  const others = SHEETS.filter((sheet) => sheet !== TOKENS);
  expect(others.flatMap((sheet) => repeats(sheet).map((colour) => `${sheet} ${colour}`))).toEqual([]);
});
