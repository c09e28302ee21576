// The secret that is this browser's profile. Whoever has it is that profile.

import { SECRET_PATTERN } from '@throughline/netcode';
import { randomToken } from '../../lib/random-token.ts';
import { requestPersistence, StoredItem } from '../../lib/storage.ts';

const stored = new StoredItem<{ secret?: string }>('throughline.profile', {
  version: 1,
  parse: ({ secret }: { secret?: unknown }) =>
    typeof secret === 'string' && SECRET_PATTERN.test(secret) ? { secret } : {},
});

/** Where storage is blocked or full, this keeps the secret for as long as the page is open. */
let unsaved: string | null = null;

/** Null until something has needed a profile. */
export const profileSecret = (): string | null => unsaved ?? stored.read().secret ?? null;

export function ensureSecret(): string {
  const secret = profileSecret() ?? randomToken();
  if (secret !== profileSecret()) setSecret(secret);
  return secret;
}

/** Makes this browser another profile, or with null, none. */
export function setSecret(secret: string | null): void {
  unsaved = stored.write(secret === null ? {} : { secret }) ? null : secret;
  requestPersistence();
}
