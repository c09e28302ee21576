// What each subcommand of `admin` does.

export * from './backups.ts';
export * from './contests.ts';
export * from './moderation.ts';
