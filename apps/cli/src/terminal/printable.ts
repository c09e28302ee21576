/** Characters that a terminal acts on instead of showing: controls, line breaks, and marks that reorder text. */
const OBEYED = /[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu;

/** One line of text, made safe for a terminal. The escapes are JSON's, so a line of JSON keeps its meaning. */
export function printable(line: string): string {
  return line.replace(OBEYED, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

/** JSON on one line. `JSON.stringify` alone lets the controls above U+001F through. */
export function printableJson(value: unknown): string {
  return printable(JSON.stringify(value));
}
