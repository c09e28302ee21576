/** Caches the result of `read` for `ms`, so that a list costs the same however many pages are polling it. */
export function cachedFor<Answer>(ms: number, read: () => Promise<Answer>): () => Promise<Answer> {
  let last: { readonly at: number; readonly answer: Promise<Answer> } | null = null;
  return () => {
    const at = performance.now();
    if (last === null || at - last.at > ms) last = { at, answer: read() };
    return last.answer;
  };
}
