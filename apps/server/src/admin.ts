// What `throughline admin` needs. It is an entry of its own, so that the command doesn't load the rest of the server.

export { listContests, readContest } from './community/contests/reading.ts';
export { closeContest, createContest, editContest, recountContest } from './community/contests/setting.ts';
export { idIn } from './community/id-in.ts';
export { applyChange } from './community/moderation/changes.ts';
export { hasRoomEnded } from './community/moderation/closed-rooms.ts';
export { readLog } from './community/moderation/log.ts';
export { listReports } from './community/moderation/reports.ts';
export { findSubjects, secondsOf } from './community/moderation/subjects.ts';
export { undo } from './community/moderation/undo.ts';
export { backUp } from './database/backup/back-up.ts';
export { BackupError, checkBackup } from './database/backup/format.ts';
export { restore } from './database/backup/restore.ts';
export { Database, SQLITE_FILE } from './database/database.ts';
export { DatabaseAway } from './database/errors.ts';
export type { Db } from './database/tables.ts';
export { StartError } from './infra/start-error.ts';
