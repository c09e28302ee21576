import { ADMIN_API, type LogEntry, REPORT_API } from '@throughline/netcode/community';
import type { Logger } from 'pino';
import { applyChange } from '../../community/moderation/changes.ts';
import { readLog } from '../../community/moderation/log.ts';
import { addReport, type FindRoom, listReports } from '../../community/moderation/reports.ts';
import { findSubjects } from '../../community/moderation/subjects.ts';
import { undo } from '../../community/moderation/undo.ts';
import type { Api } from './api.ts';

/** The server's log gets ids alone: nothing that a player or an admin typed. */
export function logChange(log: Logger, entry: LogEntry | null): { entry: LogEntry | null } {
  if (entry) {
    const { by, action, isOn, target } = entry;
    log.info({ admin: by?.id, action, isOn, target }, 'An admin made a change');
  }
  return { entry };
}

export function serveModeration(api: Api, findRoom: FindRoom, log: Logger): void {
  api.serve(REPORT_API.send, async ({ db, profile: { id }, address, input }) => {
    const isNew = await addReport(db, findRoom, { id, address }, input);
    if (isNew) log.info({ kind: input.kind, target: input.id, reason: input.reason }, 'A player sent a report');
    return { isNew };
  });
  api.serve(ADMIN_API.reports, ({ db, input }) => listReports(db, input));
  api.serve(ADMIN_API.find, async ({ db, input }) => ({ subjects: await findSubjects(db, input) }));
  api.serve(ADMIN_API.log, ({ db, input }) => readLog(db, input.before));
  api.serve(ADMIN_API.change, async ({ db, profile, input }) =>
    logChange(log, await applyChange(db, profile.id, input)),
  );
  api.serve(ADMIN_API.undo, async ({ db, profile, input }) => logChange(log, await undo(db, profile.id, input.number)));
}
