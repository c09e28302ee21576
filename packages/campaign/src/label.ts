/** A goal or a condition as its author wrote it, such as `fireAt(a, (3, 1))`, for saying where a solution is stuck. */
export function labelFor(verb: string, ...parts: readonly unknown[]): string {
  return `${verb}(${parts.map(describe).join(', ')})`;
}

function describe(part: unknown): string {
  if (typeof part === 'function') return 'label' in part ? String(part.label) : part.name || '…';
  return typeof part === 'object' && part !== null ? labelFor('', ...Object.values(part)) : String(part);
}
