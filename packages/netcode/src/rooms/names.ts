/** Characters as a reader counts them. It is enough for two names, and fits over a robot. */
export const MAX_NAME_LENGTH = 16;

/** The most UTF-16 units for each character of a line. One can be any number of them, and a family emoji is 11. */
const UNITS_PER_CHARACTER = 8;

/** Controls, direction overrides, halves of a pair and blank letters. Joiners and tags stay: Persian and emoji need them. */
const UNSEEN = /(?!\u200c|\u200d|[\u{e0020}-\u{e007f}])[\p{Cc}\p{Cf}\p{Cs}\p{Co}\u115f\u1160\u2800\u3164\uffa0]/gu;

/** No script stacks more marks than this on a letter, and a taller pile would cover other text. */
const PILE = /(\p{M}{4})\p{M}+/gu;

const SEGMENTER = new Intl.Segmenter();

/** A name as everyone sees it: one short line in any script, or empty if nothing in it shows. */
export const tidyName = (typed: string): string => tidyLine(typed, MAX_NAME_LENGTH);

/** One line of at most `maxLength` characters, or empty if nothing in it shows. */
export function tidyLine(typed: string, maxLength: number): string {
  const maxUnits = UNITS_PER_CHARACTER * maxLength;
  const line = typed.replace(/\s/g, ' ').replace(UNSEEN, '').normalize().replace(PILE, '$1').replace(/ +/g, ' ').trim();
  const characters = [...SEGMENTER.segment(line.slice(0, 2 * maxUnits))].slice(0, maxLength);
  const name = characters
    .filter(({ index, segment }) => index + segment.length <= maxUnits)
    .map(({ segment }) => segment)
    .join('')
    .trim();
  return /[\p{L}\p{N}\p{P}\p{S}]/u.test(name) ? name : '';
}

/** The name of a player who has not chosen one. */
export const defaultName = (seat: number): string => `Player ${seat + 1}`;
