import { boards } from './boards.ts';
import { contests } from './contests.ts';
import { levelSearch } from './level-search.ts';
import { moderation } from './moderation.ts';
import { profileLinks } from './profile-links.ts';
import { profiles } from './profiles.ts';
import type { Migration } from './tools.ts';
import { workshop } from './workshop.ts';

/** In the order that they run. A database records each by its name, so one that has been released never changes. */
export const MIGRATIONS: Readonly<Record<string, Migration>> = {
  profiles,
  workshop,
  levelSearch,
  boards,
  moderation,
  contests,
  profileLinks,
};
