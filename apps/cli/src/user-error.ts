import { getSystemErrorMap } from 'node:util';

/** A failure that the user can put right, with one sentence for each cause. */
export class UserError extends Error {
  constructor(readonly sentences: readonly string[]) {
    super(sentences.join('\n'));
  }
}

/** The system's own words for a failed call, such as "permission denied". Undefined for any other kind of error. */
export function systemCause(error: unknown): string | undefined {
  const { errno } = error as NodeJS.ErrnoException;
  return errno === undefined ? undefined : getSystemErrorMap().get(errno)?.[1];
}
