import { COMMUNITY_LIMITS, PROFILE_API } from '@throughline/netcode/community';
import { expect, test } from 'vitest';
import { spendQuota } from '../../apps/server/src/community/quotas.ts';
import { onEachDatabase, refused } from '../support/community.ts';

const { read, rename } = PROFILE_API;

onEachDatabase((community) => {
  const rows = () => community.database.use((db) => db.selectFrom('profiles').selectAll().execute());

  test('a profile is made when first needed, once, and its secret is not stored', async () => {
    const ada = community.person();
    expect(await ada.call(read)).toEqual({ profile: null });
    const made = await Promise.all([1, 2, 3].map(() => ada.call(rename, { name: "  <b>Ada'; --\u202e" })));
    const { id } = made[0].profile;
    const profile = { id, name: "<b>Ada'; --", isAdmin: false, isBanned: false, isNameHidden: false };
    expect([...made, await ada.call(read)]).toEqual(Array(4).fill({ profile }));
    expect(JSON.stringify(await rows())).toContain(id);
    expect(JSON.stringify(await rows())).not.toContain(ada.secret);
  });

  test('a call with no secret, a bad one, bad input or a banned profile is refused with its cause', async () => {
    const name = 'Ada';
    const as = (secret) => community.person({ secret });
    await expect(as(null).call(rename, { name })).rejects.toMatchObject(refused(401, /needs a profile/));
    await expect(as('1234').call(rename, { name })).rejects.toMatchObject(refused(401, /32 hexadecimal/));
    const ada = community.person();
    await expect(ada.call(rename, { name: 7 })).rejects.toMatchObject(refused(400, /name is not valid/));
    await expect(ada.call(rename, { name: 'a'.repeat(5000) })).rejects.toMatchObject(refused(413, /4096 bytes/));
    const { id } = (await ada.call(rename, { name })).profile;
    await community.database.use((db) =>
      db.updateTable('profiles').set({ isBanned: 1 }).where('id', '=', id).execute(),
    );
    await expect(ada.call(rename, { name })).rejects.toMatchObject(refused(403, /banned/));
  });

  test('a profile’s calls are limited by the minute, and an address’s new profiles by the day', async () => {
    const ada = community.person();
    for (let call = 0; call < rename.perMinute; call++) await ada.call(rename, { name: 'Ada' });
    await expect(ada.call(rename, { name: 'Ada' })).rejects.toMatchObject(refused(429, /10 times in a minute/));

    const perDay = COMMUNITY_LIMITS.newProfilesPerDay;
    await community.database.transaction((trx) => spendQuota(trx, { key: ['profiles', 'school'], perDay }, perDay - 1));
    const pupil = () => community.person({ address: 'school' }).call(rename, { name: 'Pupil' });
    await pupil();
    await expect(pupil()).rejects.toMatchObject(refused(429, /200 profiles in a day/));
    expect((await rows()).filter(({ name }) => name === 'Pupil')).toHaveLength(1);
  });
});
