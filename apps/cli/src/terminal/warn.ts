import { printable } from './printable.ts';

/** Prints a warning to stderr. The command goes on. */
export const warn = (sentence: string): void => void process.stderr.write(`warning: ${printable(sentence)}\n`);
