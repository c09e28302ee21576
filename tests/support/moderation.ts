// What the tests of moderation, contests and backups share.

import { ADMIN_API, CONTEST_ADMIN_API, CONTEST_API, WORKSHOP_API } from '@throughline/netcode/community';
import { applyChange } from '../../apps/server/src/community/moderation/changes.ts';
import { named } from './boards.ts';

export const HOUR_MS = 3_600_000;

export const inHours = (hours) => new Date(Date.now() + hours * HOUR_MS).toISOString();

/** Makes a change as the command line does. */
export const asHost = ({ database }, action, target, isOn = true, more = {}) =>
  database.use((db) => applyChange(db, null, { action, target, isOn, note: '', takeDown: false, ...more }));

/** An admin, whose `set` makes a change and gives its entry in the log. */
export async function adminOf(community) {
  const admin = await named(community, 'Host');
  await asHost(community, 'grant', admin.id);
  const set = async (action, target, isOn = true, more = {}) =>
    (await admin.call(ADMIN_API.change, { action, target, isOn, ...more })).entry;
  const contest = async (fields = {}) => {
    const usual = { name: `Week ${Math.random()}`, brief: 'One cube.', levels: [], by: 'time' };
    const times = { opensAt: inHours(-1), closesAt: inHours(1) };
    return (await admin.call(CONTEST_ADMIN_API.create, { ...usual, ...times, ...fields })).id;
  };
  return { ...admin, set, contest, undo: ({ number }) => admin.call(ADMIN_API.undo, { number }) };
}

export async function playAndVote(voter, id, level) {
  await voter.call(WORKSHOP_API.play, { id: level, isCleared: false });
  await voter.call(CONTEST_API.vote, { id, level, hasVote: true });
}
