// Text becomes terms here, and not in each database's own parser, so that both find the same levels and nothing that a
// player types can be read as a search operator. A term is letters and digits, or for a filter, starts with `_`.

import type { LevelQuery } from '@throughline/netcode/community';
import type { LevelsTable } from '../../database/tables.ts';

/** Characters of a word that count. */
const MAX_WORD = 12;

/** Words of a search that count. */
const MAX_SEARCH_WORDS = 8;

/** These scripts put no spaces between words, so each character is one. */
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]/gu;

/** Without case, accents or apostrophes. */
function wordsOf(text: string): string[] {
  const plain = text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\p{M}'’]/gu, '')
    .normalize()
    .replace(UNSPACED, ' $& ');
  return (plain.match(/[\p{L}\p{N}]+/gu) ?? []).map((word) => [...word].slice(0, MAX_WORD).join(''));
}

/** Each start of a word is a term, because a search by prefix costs either database as much as there are matches. */
const startsOf = (word: string): string[] => [...word].map((_, last, letters) => letters.slice(0, last + 1).join(''));

type Described = Pick<LevelsTable, 'name' | 'description' | 'players' | 'mechanics'>;

/** A level is found by the start of any word of its name or its author's, and by whole words of the rest. */
export function termsOf({ name, description, players, mechanics }: Described, author: string): string {
  const terms = [
    ...wordsOf(`${name} ${author}`).flatMap(startsOf),
    ...wordsOf(`${description} ${mechanics}`),
    ...wordsOf(mechanics).map((mechanic) => `_${mechanic}`),
    `_players${players}`,
  ];
  return [...new Set(terms)].join(' ');
}

/** The terms that a level must all have. Null if the search has no word in it, and so matches nothing. */
export function termsFor({ q = '', sort, players, mechanics = [] }: LevelQuery): string[] | null {
  const words = wordsOf(q).slice(0, MAX_SEARCH_WORDS);
  if (words.length === 0 && q.trim() !== '') return null;
  const filters = [...mechanics, players && `players${players}`, sort === 'featured' && sort].filter(Boolean);
  return [...new Set([...words, ...filters.map((filter) => `_${filter}`)])];
}
