import { PROFILE_API } from '@throughline/netcode/community';
import { ownView, renameProfile } from '../../community/profiles.ts';
import type { Api } from './api.ts';

export function serveProfiles(api: Api): void {
  api.serve(PROFILE_API.read, async ({ profile }) => ({ profile: profile ? ownView(profile) : null }));
  api.serve(PROFILE_API.rename, async ({ db, profile, input }) => ({
    profile: ownView(await db.transaction().execute((trx) => renameProfile(trx, profile.id, input.name))),
  }));
}
