/** A number, or why the text is not one. The problem is worded to follow the name of the field. */
export type Reading = { readonly value: number } | { readonly problem: string };

const DECIMAL = /^[+-]?(\d+([.,]\d*)?|[.,]\d+)(e[+-]?\d+)?$/i;

/** One comma before exactly three digits groups thousands in some countries and marks decimals in others. */
const THOUSANDS_OR_DECIMAL = /^[+-]?[1-9]\d{0,2},\d{3}$/;

/** Reads a number as people type it: with spaces around it, a decimal comma, or a typographic minus. */
export function readNumber(typed: string): Reading {
  const text = typed.normalize('NFKC').trim().replace('−', '-');
  if (text === '') return { problem: 'is empty; type a number' };
  if (THOUSANDS_OR_DECIMAL.test(text)) {
    const [grouped, decimal] = [text.replace(',', ''), Number(text.replace(',', '.'))];
    return { problem: `is ambiguous: "${text}" could mean ${grouped} or ${decimal}; type one of those` };
  }
  const value = DECIMAL.test(text) ? Number(text.replace(',', '.')) : Number.NaN;
  if (Number.isNaN(value)) return { problem: `must be a plain number such as 9.81, but is ${JSON.stringify(typed)}` };
  return Number.isFinite(value) ? { value } : { problem: `is too large: ${text}` };
}
