import { CONTEST_ADMIN_API, CONTEST_API } from '@throughline/netcode/community';
import type { Logger } from 'pino';
import { listContests, readContest } from '../../community/contests/reading.ts';
import { closeContest, createContest, editContest, recountContest } from '../../community/contests/setting.ts';
import { setEntered, setVote } from '../../community/contests/taking-part.ts';
import type { Api } from './api.ts';
import { logChange } from './moderation-routes.ts';

export function serveContests(api: Api, log: Logger): void {
  api.serve(CONTEST_API.list, ({ db, input }) => listContests(db, { isAdmin: false }, input.skip));
  api.serve(CONTEST_API.read, ({ db, profile, input }) =>
    readContest(db, input.id, { id: profile?.id, isAdmin: profile?.isAdmin === 1 }),
  );
  api.serve(CONTEST_API.enter, async ({ db, profile, input: { id, level, isEntered } }) => {
    await setEntered(db, profile, id, level, isEntered);
    return {};
  });
  api.serve(CONTEST_API.vote, async ({ db, profile, address, input: { id, level, hasVote } }) => {
    await setVote(db, { id: profile.id, address }, id, level, hasVote);
    return {};
  });

  api.serve(CONTEST_ADMIN_API.list, ({ db, input }) => listContests(db, { isAdmin: true }, input.skip));
  api.serve(CONTEST_ADMIN_API.create, async ({ db, profile, input }) => {
    const id = await createContest(db, profile.id, input);
    log.info({ admin: profile.id, action: 'createContest', isOn: true, target: id }, 'An admin made a change');
    return { id };
  });
  api.serve(CONTEST_ADMIN_API.edit, async ({ db, profile, input }) => {
    logChange(log, await editContest(db, profile.id, input.id, input));
    return input;
  });
  for (const [route, act] of [
    [CONTEST_ADMIN_API.close, closeContest],
    [CONTEST_ADMIN_API.recount, recountContest],
  ] as const) {
    api.serve(route, async ({ db, profile, input }) => {
      logChange(log, await act(db, profile.id, input.id));
      return input;
    });
  }
}
