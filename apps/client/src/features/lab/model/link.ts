import type { Field } from '@throughline/fling';
import { CAPTIONS, FIELDS, type Form, START } from './form.ts';

/** Raised when a key changes its meaning. */
const LINK_FORMAT = '1';

/** The first links of this format had none of these, and meant what their defaults do. */
const OPTIONAL: readonly Field[] = ['pace', 'portalVelocity'];

/** The query string that holds a form. It has every field, so that a new default never changes an old link. */
export function queryOf(form: Form): string {
  const pairs = FIELDS.map((field) => [field, form[field].trim()]);
  return `?${new URLSearchParams([['v', LINK_FORMAT], ['drag', form.hasDrag ? 'on' : 'off'], ...pairs])}`;
}

/** An unreadable value goes into its field, which says what is wrong. `warning` is for what no field can show. */
export function readQuery(query: string): { form: Form; warning: string | null } {
  const given = new URLSearchParams(query);
  const texts = Object.fromEntries(FIELDS.map((field) => [field, given.get(field) ?? START[field]]));
  return { form: { ...START, ...texts, hasDrag: given.get('drag') === 'on' }, warning: warningAbout(given) };
}

function warningAbout(given: URLSearchParams): string | null {
  const format = given.get('v');
  if (format !== null && format !== LINK_FORMAT) {
    return 'This link is damaged, or from a newer version of the lab. Check that the inputs are what was meant.';
  }
  if (!['on', 'off', null].includes(given.get('drag')))
    return 'This link says neither on nor off for drag, so it is off.';
  // A link with no format was written by hand, and leaves out what it likes.
  const lost = format === null ? [] : FIELDS.filter((field) => !given.has(field) && !OPTIONAL.includes(field));
  if (lost.length === 0) return null;
  const names = lost.map((field) => CAPTIONS[field].label.toLowerCase()).join(', ');
  return `This link may have been cut short. Defaults stand in for what it lacks: ${names}.`;
}
