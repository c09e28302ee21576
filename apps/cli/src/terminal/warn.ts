import { printable } from './printable.ts';

/** For what the user should know, though the command goes on. */
export const warn = (sentence: string): void => void process.stderr.write(`warning: ${printable(sentence)}\n`);
