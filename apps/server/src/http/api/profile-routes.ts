import { ApiError, PROFILE_API, PROFILE_DATA_API, TRANSFER_API } from '@throughline/netcode/community';
import { deleteProfile } from '../../community/deletion.ts';
import { exportPage } from '../../community/profile-data/export.ts';
import { holdingsOf } from '../../community/profile-data/holdings.ts';
import { createLink, endLink, openLink } from '../../community/profile-data/links.ts';
import { ownView, renameProfile } from '../../community/profiles.ts';
import type { Api } from './api.ts';

export function serveProfiles(api: Api): void {
  api.serve(PROFILE_API.read, async ({ profile }) => ({ profile: profile ? ownView(profile) : null }));
  api.serve(PROFILE_API.rename, async ({ db, profile, input }) => ({
    profile: ownView(await db.transaction().execute((trx) => renameProfile(trx, profile.id, input.name))),
  }));

  api.serve(PROFILE_DATA_API.read, async ({ db, profile }) => ({
    holdings: profile ? await holdingsOf(db, profile) : null,
  }));
  api.serve(PROFILE_DATA_API.export, ({ db, profile, input }) => exportPage(db, profile.id, input.cursor));
  api.serve(PROFILE_DATA_API.remove, async ({ db, profile, input }) => {
    if (input.id !== profile.id) throw new ApiError(403, 'Only a profile’s owner can delete it.');
    await deleteProfile(db, profile.id);
    return {};
  });

  api.serve(TRANSFER_API.create, async ({ db, profile, secret, address, input }) => ({
    token: await createLink(db, profile.id, address, { secret, contents: input.contents }),
  }));
  api.serve(TRANSFER_API.open, ({ db, input }) => openLink(db, input.token));
  api.serve(TRANSFER_API.end, async ({ db, input }) => {
    await endLink(db, input.token);
    return {};
  });
}
