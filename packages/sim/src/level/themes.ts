/** The places that a level can be dressed as. The client draws them, and none affects play. The first is the default. */
export const THEME_IDS = [
  'greenhouse',
  'foundry',
  'canyon',
  'archive',
  'orbit',
  'glacier',
  'rooftops',
  'observatory',
] as const;

export type ThemeId = (typeof THEME_IDS)[number];
