import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT } from './support/throughline.ts';

const DOCS = [
  'CHANGELOG.md',
  'CONTRIBUTING.md',
  ...readdirSync(join(ROOT, 'docs')).flatMap((name) => (name.endsWith('.md') ? `docs/${name}` : [])),
];

const read = (page) => readFileSync(join(ROOT, page), 'utf8');

const anchorsOf = (page) =>
  [...read(page).matchAll(/^#+ (.+)$/gm)].map(([, title]) =>
    title
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );

test.each(['README.md', ...DOCS])('every link in %s leads somewhere', (page) => {
  const links = [...read(page).matchAll(/\]\((?!https:)([^)#]*)#?([^)]*)\)/g)];
  const broken = links.filter(([, path, anchor]) => {
    const target = path ? join(dirname(page), path) : page;
    return !existsSync(join(ROOT, target)) || (anchor && !anchorsOf(target).includes(anchor));
  });
  expect(broken.map(([link]) => link)).toEqual([]);
});

test.each(['README.md', ...DOCS])('every source path in %s exists', (page) => {
  // A word in capitals stands for a name that the reader chooses.
  const paths = read(page).match(/(?<=`)(apps|packages|tests|scripts|lint|deploy|examples)\/[a-z\d./-]*(?=`)/g) ?? [];
  expect(paths.filter((path) => !path.includes('/dist/') && !existsSync(join(ROOT, path)))).toEqual([]);
});

test('the README lists every page', () => {
  expect(DOCS.filter((page) => !read('README.md').includes(`](${page}) |`))).toEqual([]);
});
