// The profiles that this browser has been before. Taking up another puts the present one here, so it is never lost.

import { SECRET_PATTERN } from '@throughline/netcode';
import * as z from 'zod';
import { changeSettings } from '../../engine/settings/settings.ts';
import { StoredItem } from '../../lib/storage.ts';
import { profileSecret, setSecret } from '../community/secret.ts';

const profileSchema = z.object({ secret: z.string().regex(SECRET_PATTERN), name: z.string() });

export type HeldProfile = z.output<typeof profileSchema>;

const stored = new StoredItem('throughline.other-profiles', {
  version: 1,
  parse: ({ profiles }: { profiles?: unknown }) => ({
    profiles: (Array.isArray(profiles) ? profiles : []).flatMap((one) => profileSchema.safeParse(one).data ?? []),
  }),
});

const without = (...secrets: (string | null)[]): HeldProfile[] =>
  stored.read().profiles.filter(({ secret }) => !secrets.includes(secret));

export const otherProfiles = (): HeldProfile[] => without(profileSecret());

export const forgetProfile = ({ secret }: HeldProfile): void => void stored.write({ profiles: without(secret) });

/** Makes this browser `next`, and keeps the present profile under `presentName`. Throws, for the player, if it can't. */
export function switchProfile(next: HeldProfile, presentName: string): void {
  const secret = profileSecret();
  if (secret === next.secret) return;
  // Both are stored before the switch, so neither is lost if storage fills up halfway.
  const profiles = [...without(secret, next.secret), ...(secret === null ? [] : [{ secret, name: presentName }]), next];
  if (!stored.write({ profiles }))
    throw new Error('This browser’s storage is blocked or full, so it keeps its profile.');
  setSecret(next.secret);
  // Publishing sends the typed name, which would otherwise rename the profile.
  if (next.name !== '') changeSettings({ name: next.name });
}
