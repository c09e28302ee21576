/** Why a request failed. `fetch` keeps the system's own words in `cause`, and OpenSSL its own in `reason`. */
export function causeOf(error: unknown): string {
  const { name, message, cause } = error as Error & { cause?: NodeJS.ErrnoException & { reason?: string } };
  if (name === 'TimeoutError') return 'no answer';
  return cause?.reason || cause?.message || cause?.code || message || 'no answer';
}
