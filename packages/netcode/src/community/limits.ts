/** What the community allows. docs/workshop.md lists these for players and hosts. */
export const COMMUNITY_LIMITS = {
  /** Bytes in a request's body, unless its route allows more. */
  bodyBytes: 4096,
  /** Calls of one route by one profile in a minute, unless the route sets its own. A list is read as its search is typed. */
  readsPerMinute: 240,
  writesPerMinute: 60,
  /** An address may make this many times a profile's calls, since a school or an office shares one. */
  profilesPerAddress: 10,
  /** Profiles that one address makes in a day. */
  newProfilesPerDay: 200,
} as const;
