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

/** What the workshop takes. docs/workshop.md lists these too. */
export const WORKSHOP_LIMITS = {
  /** Bytes. Both fit in one request of the default `--max-upload-kb`, the proof in base64. */
  levelBytes: 500_000,
  proofBytes: 1_000_000,
  versionsPerLevel: 50,
  levelsPerProfile: 200,
  bytesPerProfile: 20_000_000,
  /** Versions published, in a day. */
  postsPerProfile: 50,
  postsPerAddress: 250,
  /** Bytes published, in a day. */
  bytesPerAddress: 50_000_000,
  /** Proofs from one address that are being checked at once. It leaves most of the checker's queue to others. */
  checksPerAddress: 4,
  packsPerProfile: 20,
  /** Packs made, in a day. */
  packsPerAddress: 100,
  levelsPerPack: 50,
  /** Characters. A level file has the same limits on its name and its goal. */
  nameLength: 80,
  descriptionLength: 200,
  searchLength: 100,
  /** Levels or packs in one answer. It fills rows of two, three, four and six. */
  pageLength: 24,
} as const;
