import { findNodeAtLocation, type Node, parseTree, printParseErrorCode, visit } from 'jsonc-parser';
import { LIMITS } from '../limits.ts';
import { FileError, type Problem, quote } from './problems.ts';

/** The most problems reported from one file. Later ones mostly follow from the first. */
const MAX_PROBLEMS = 20;

const SYNTAX_CAUSES: Readonly<Record<string, string>> = {
  InvalidCommentToken: 'has a comment, which JSON does not allow',
  CommaExpected: 'needs a comma before this',
  ColonExpected: 'needs a colon after the key',
  CloseBraceExpected: 'is missing a closing }',
  CloseBracketExpected: 'is missing a closing ]',
  EndOfFileExpected: 'goes on after its last closing bracket',
  UnexpectedEndOfString: 'has text with no closing quote',
  PropertyNameExpected: 'needs a key in double quotes here',
  ValueExpected: 'needs a value here',
};

/**
 * Parses a JSON file that a person may have written, and hands the data to `load`. Whether the fault is in the syntax
 * or is found by `load`, the `FileError` gives its line and column.
 */
export function readJson<Loaded>(file: string, load: (data: unknown) => Loaded): Loaded {
  if (file.length > LIMITS.fileBytes) throw tooLarge();
  const text = file.replace(/^\uFEFF/, '');
  if (text.trim() === '') throw new FileError([{ path: [], cause: 'is empty' }]);
  checkSyntax(text);
  try {
    return load(JSON.parse(text));
  } catch (error) {
    if (!(error instanceof FileError)) throw error;
    const tree = parseTree(text) as Node;
    const locate = (problem: Problem): Problem => ({ ...problem, place: placeOf(text, offsetOf(tree, problem)) });
    throw new FileError(error.problems.slice(0, MAX_PROBLEMS).map(locate));
  }
}

export function tooLarge(): FileError {
  return new FileError([{ path: [], cause: `is larger than the limit of ${LIMITS.fileBytes / 1e6} MB` }]);
}

/** Stops at the first fault, since later ones usually follow from it. */
function checkSyntax(text: string): void {
  const fail = (offset: number, cause: string): never => {
    throw new FileError([{ path: [], cause, place: placeOf(text, offset) }]);
  };
  const keysSeen: Set<string>[] = [];
  const open = (offset: number): void => {
    if (keysSeen.push(new Set()) > LIMITS.nesting) fail(offset, `nests more than ${LIMITS.nesting} brackets deep`);
  };
  const close = (): void => void keysSeen.pop();
  visit(
    text,
    {
      onObjectBegin: open,
      onArrayBegin: open,
      onObjectEnd: close,
      onArrayEnd: close,
      onObjectProperty(key, offset) {
        // JSON.parse would keep the last and silently drop the first.
        if (keysSeen.at(-1)?.has(key)) fail(offset, `gives ${quote(key)} twice in one object`);
        keysSeen.at(-1)?.add(key);
      },
      onError(code, offset, length) {
        const [before, found] = [text.slice(0, offset).trimEnd(), text.slice(offset, offset + length)];
        if (before.endsWith(',') && /^[\]}]$/.test(found)) {
          fail(before.length - 1, `has a comma before ${found}, which JSON does not allow`);
        }
        if (found === '') fail(offset, 'ends before its brackets are closed');
        fail(offset, SYNTAX_CAUSES[printParseErrorCode(code)] ?? `is not valid JSON at ${quote(found)}`);
      },
    },
    { disallowComments: true },
  );
}

/** Where a value starts or, if it is missing, where the nearest value that should hold it starts. */
function offsetOf(tree: Node, { path, key }: Pick<Problem, 'path' | 'key'>): number {
  const node =
    key === undefined ? findNodeAtLocation(tree, [...path]) : findNodeAtLocation(tree, [...path, key])?.parent;
  return node?.offset ?? offsetOf(tree, { path: path.slice(0, -1) });
}

function placeOf(text: string, offset: number): { line: number; column: number } {
  const lines = text.slice(0, offset).split(/\r\n?|\n/);
  return { line: lines.length, column: (lines.at(-1)?.length ?? 0) + 1 };
}
