import { closestMatch } from 'leven';
import { quote } from './problems.ts';

/** The most edits between a word and what was meant by it. Two letters that change places count as two. */
const MAX_EDITS = 3;

/** The choice that a mistyped word was probably meant to be. Case is ignored, and one letter in three may be wrong. */
export function closestTo(word: unknown, choices: readonly unknown[]): string | undefined {
  if (typeof word !== 'string') return undefined;
  const words = choices.filter((choice) => typeof choice === 'string');
  const lowered = words.map((choice) => choice.toLowerCase());
  // Every word of one letter is one edit from every other.
  const maxDistance = Math.min(MAX_EDITS, Math.ceil(word.length / 3), Math.max(0, word.length - 1));
  const match = closestMatch(word.toLowerCase(), lowered, { maxDistance });
  return match === undefined ? undefined : words[lowered.indexOf(match)];
}

/** The end of a problem's cause. It is empty if there is nothing to suggest. */
export function suggesting(...meant: readonly (string | undefined)[]): string {
  const quoted = meant.filter((word) => word !== undefined).map(quote);
  return quoted.length === 0 ? '' : `; did you mean ${quoted.join(' and ')}?`;
}
