// Runs and levels put straight into a database, with nothing to simulate.

import { randomBytes } from 'node:crypto';
import { workshopLevelId } from '@throughline/netcode';
import { PROFILE_API } from '@throughline/netcode/community';
import { loadLevel } from '@throughline/sim';
import { addRun, idOfRun } from '../../apps/server/src/community/boards/runs.ts';
import { addVersion, newVersion } from '../../apps/server/src/community/workshop/versions.ts';
import { CORRIDOR } from '../../packages/replay/src/testing/corridor.ts';

/** Someone with a profile. */
export async function named(community, name) {
  const person = community.person();
  return { ...person, ...(await person.call(PROFILE_API.rename, { name })).profile };
}

/** Gives the new level's `id`, and `level`, its id in a room. */
export async function stockLevel(community, { file = CORRIDOR, proof = null } = {}) {
  const [owner, id] = [await named(community, 'Maker'), randomBytes(5).toString('hex')];
  const version = newVersion(loadLevel(file).file, '', 1, proof);
  await community.database.transaction((trx) => addVersion(trx, { id, version: 1 }, owner, version));
  return { id, owner, level: workshopLevelId(id, 1) };
}

/** Gives the run's id. */
export async function stockRun({ database }, level, team, fields) {
  const players = team.map(({ id }, seat) => ({ seat, profileId: id }));
  const { playedAt = Date.now() } = fields;
  const run = { level, players, portals: 0, playedAt, postedAt: playedAt, replay: randomBytes(8), ...fields };
  await database.transaction((trx) => addRun(trx, run));
  return idOfRun(run);
}
