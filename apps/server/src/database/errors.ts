/** The database can't be used for now. The message is for players, and `cause` is for the host's log. */
export class DatabaseAway extends Error {
  constructor(cause?: unknown) {
    super('This server’s database is away, so the workshop and leaderboards are closed for now. Matches go on.', {
      cause,
    });
  }
}

export class CommunityOff extends Error {
  constructor() {
    super('The host of this server has turned its workshop and leaderboards off.');
  }
}

/** The database has been migrated by a release that is newer than this one. */
export class NewerDatabase extends Error {
  constructor(migration: string) {
    super(
      `The database was written by a newer release of Throughline (it has the migration ${JSON.stringify(migration)}), and was left untouched; update Throughline, or run with --community off.`,
    );
  }
}
