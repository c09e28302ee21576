/** A number, or why the text is not one. The problem is worded to follow the name of the field. */
export type Reading = { readonly value: number } | { readonly problem: string };

const DECIMAL = /^[+-]?(\d+([.,]\d*)?|[.,]\d+)(e[+-]?\d+)?$/i;

/** One comma before exactly three digits groups thousands in some countries and marks decimals in others. */
const THOUSANDS_OR_DECIMAL = /^[+-]?[1-9]\d{0,2},\d{3}$/;

/** Matches only groups of three digits, so that "1 5" is not read as fifteen. */
const GROUPED_BY_SPACES = /^[+-]?\d{1,3}( \d{3})+(?!\d)/;

/** Normalizes the spellings of a unit, such as "m/s²" and "M/S^2", or "°", "º" and "deg". */
function plain(typed: string): string {
  const text = typed.replace(/[º˚]|deg(rees?)?/i, '°').normalize('NFKC');
  return text.trim().toLowerCase().replace('−', '-').replace('^2', '2');
}

/**
 * Reads a number as people type it: with spaces around it or between its thousands, a decimal comma, a typographic
 * minus, or its own `unit` after it.
 */
export function readNumber(typed: string, unit = ''): Reading {
  const [whole, suffix] = [plain(typed), plain(unit)];
  if (whole === '') return { problem: 'is empty; type a number' };
  const digits = whole.endsWith(suffix) ? whole.slice(0, whole.length - suffix.length).trimEnd() : whole;
  const text = digits.replace(GROUPED_BY_SPACES, (groups) => groups.replaceAll(' ', ''));
  if (THOUSANDS_OR_DECIMAL.test(text)) {
    const [grouped, decimal] = [text.replace(',', ''), Number(text.replace(',', '.'))];
    return { problem: `is ambiguous: "${text}" could mean ${grouped} or ${decimal}; type one of those` };
  }
  const value = DECIMAL.test(text) ? Number(text.replace(',', '.')) : Number.NaN;
  if (Number.isNaN(value)) return { problem: `must be a plain number such as 9.81, but is ${JSON.stringify(typed)}` };
  return Number.isFinite(value) ? { value } : { problem: `is too large: ${text}` };
}
