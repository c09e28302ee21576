import { ApiError, PACK_API, WORKSHOP_API } from '@throughline/netcode/community';
import { deleteLevel } from '../../community/deletion.ts';
import {
  detailsOf,
  findLevel,
  findOwnLevel,
  findProof,
  levelsOf,
  listLevels,
  versionOf,
} from '../../community/workshop/levels.ts';
import { markLevel } from '../../community/workshop/marks.ts';
import { createPack, deletePack, editPack, findPack, listPacks, packsOf } from '../../community/workshop/packs.ts';
import type { Publisher } from '../../community/workshop/publisher.ts';
import type { Database } from '../../database/database.ts';
import { flagOf } from '../../database/tables.ts';
import type { Api } from './api.ts';

export function serveWorkshop(api: Api, database: Database, publisher: Publisher): void {
  serveReading(api, database);
  serveChanges(api, publisher);
  servePacks(api);
}

function serveReading(api: Api, database: Database): void {
  api.serve(WORKSHOP_API.list, ({ db, input }) => listLevels(db, database.engine, input));
  api.serve(WORKSHOP_API.own, async ({ db, profile }) =>
    profile ? { levels: await levelsOf(db, profile.id), packs: await packsOf(db, profile) } : { levels: [], packs: [] },
  );
  api.serve(WORKSHOP_API.read, async ({ db, profile, input }) =>
    detailsOf(db, await findLevel(db, input.id, profile), profile, input.version),
  );
  api.serve(WORKSHOP_API.file, async ({ db, profile, input }) =>
    versionOf(db, await findLevel(db, input.id, profile), input.version),
  );
  api.router.get('/api/replays/:id', async ({ params: { id } }, response, next) => {
    if (!id.startsWith('proof-')) return next();
    try {
      const proof = await database.use((db) => findProof(db, id));
      if (proof === undefined) return next();
      response.set('cache-control', 'no-cache').attachment(`throughline-${id}.tlreplay`).send(Buffer.from(proof));
    } catch (error) {
      api.refuse(response, error);
    }
  });
}

function serveChanges(api: Api, publisher: Publisher): void {
  api.serve(WORKSHOP_API.publish, ({ db, profile, address, input }) => publisher.publish(db, profile, address, input));
  api.serve(WORKSHOP_API.setPublished, async ({ db, profile, input: { id, isPublished } }) => {
    await findOwnLevel(db, id, profile);
    await db
      .updateTable('levels')
      .set({ isUnpublished: flagOf(!isPublished) })
      .where('id', '=', id)
      .execute();
    return {};
  });
  api.serve(WORKSHOP_API.remove, async ({ db, profile, input: { id } }) => {
    await findOwnLevel(db, id, profile);
    await deleteLevel(db, id);
    return {};
  });
  api.serve(WORKSHOP_API.like, async ({ db, profile, input: { id, isLiked } }) => {
    if ((await findLevel(db, id)).ownerId === profile.id) throw new ApiError(403, 'A level’s own maker can’t like it.');
    await markLevel(db, id, profile.id, { isLiked: flagOf(isLiked) });
    return { likes: (await findLevel(db, id)).likes };
  });
  api.serve(WORKSHOP_API.play, async ({ db, profile, input: { id, isCleared } }) => {
    // A maker knows the way, and would flatter the share of clears.
    const isOwn = (await findLevel(db, id, profile)).ownerId === profile.id;
    if (!isOwn) await markLevel(db, id, profile.id, { hasPlayed: 1, ...(isCleared && { hasCleared: 1 }) });
    return {};
  });
}

function servePacks(api: Api): void {
  api.serve(PACK_API.list, ({ db, profile, input }) => listPacks(db, profile, input));
  api.serve(PACK_API.read, ({ db, profile, input }) => findPack(db, input.id, profile));
  api.serve(PACK_API.create, async ({ db, profile, address, input }) => ({
    id: await createPack(db, profile, address, input),
  }));
  api.serve(PACK_API.edit, async ({ db, profile, input }) => {
    await editPack(db, profile, input.id, input);
    return { id: input.id };
  });
  api.serve(PACK_API.remove, async ({ db, profile, input }) => {
    await deletePack(db, profile, input.id);
    return {};
  });
}
